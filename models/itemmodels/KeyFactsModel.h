#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

#include <QDateTime>

namespace lab {

/// A key as Redis holds it, with no more than the start of its value.
struct KeyFacts {
    QByteArray key;
    KeyType type = KeyType::None;
    qint64 length = 0;
    QDateTime expires; ///< When the key expires. It is invalid if it never does.
    QString preview;   ///< The start of the value, or why that cannot be read.

    QString lengthText() const;
    QString expiryText() const;

    QByteArray identity() const { return key; }
    bool operator==(const KeyFacts& other) const;
};

std::vector<KeyFacts> readKeyFacts(Client& client, const QByteArrayList& keys, bool stringsAreBitmaps);

/// The keys behind what a pane shows or has selected, for the "In Redis" panel.
class KeyFactsModel : public RowsModel<KeyFacts> {
public:
    explicit KeyFactsModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArrayList& keys);
    bool stringsAreBitmaps() const { return m_bitmaps; }

protected:
    QVariant cell(const KeyFacts& facts, int column, int role) const override;

private:
    LiveRead m_read;
    bool m_bitmaps;
    QByteArrayList m_keys;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab
