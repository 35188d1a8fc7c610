#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

#include <QDateTime>

namespace lab {

/// A key as Redis holds it, with no more than the start of its value.
struct KeyFacts {
    QByteArray key;
    KeyType type = KeyType::None;
    qint64 length = 0; ///< In bytes for a string, and otherwise in fields, members or entries.
    QDateTime expires; ///< When the key expires. It is invalid if it never does.
    QString preview;   ///< The start of the value, or why that cannot be read.

    QString lengthText() const;
    QString expiryText() const;

    QByteArray identity() const { return key; }
    /// Treats expiries less than a second apart as equal, as they are computed from the time left.
    bool operator==(const KeyFacts& other) const;
};

std::vector<KeyFacts> readKeyFacts(Client& client, const QByteArrayList& keys, bool stringsAreBitmaps);

/// The keys behind what a pane shows or has selected, for the "In Redis" panel.
class KeyFactsModel : public RowsModel<KeyFacts> {
public:
    explicit KeyFactsModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArrayList& keys);
    bool stringsAreBitmaps() const { return m_stringsAreBitmaps; }

protected:
    QVariant cell(const KeyFacts& facts, int column, int role) const override;

private:
    LiveRead m_read;
    bool m_stringsAreBitmaps;
    QByteArrayList m_keys;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab
