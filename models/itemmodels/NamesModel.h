#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

namespace lab {

struct NameRow {
    QByteArray name;
    QDate latest; ///< The newest date among the name's keys, if they have dates.

    QByteArray identity() const { return name; }
    bool operator==(const NameRow&) const = default;
};

struct FoundNames {
    std::vector<NameRow> rows; ///< The names in natural order.
    bool complete = true;      ///< False if the scan did not cover all keys.
};

FoundNames findNames(Client& client, KeyCache& keyCache, const std::vector<KeyTemplate>& templates, qint64 mostKeys);

/// The names found in a pattern's keys (users, boards), for a picker.
class NamesModel : public RowsModel<NameRow> {
    Q_OBJECT

public:
    static constexpr qint64 mostKeys = 5000;

    explicit NamesModel(KeySubscription& subscription, QObject* parent = nullptr);

    const LiveRead& read() const { return m_read; }
    /// Returns false if the scan stopped at `mostKeys`.
    bool isComplete() const { return m_complete; }
    /// Returns whether the scan has ended and found nothing.
    bool foundNone() const { return m_read.hasAnswered() && !m_read.failure() && rows().empty(); }

signals:
    /// Emitted whenever the names have been read.
    void listed();

protected:
    QVariant cell(const NameRow& row, int column, int role) const override;

private:
    LiveRead m_read;
    bool m_complete = true;
};

} // namespace lab
