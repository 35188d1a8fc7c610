#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/visitors/Actions.h"
#include "models/server/LiveRead.h"

namespace lab::visitors {

struct StoreRow {
    Store store = Store::Set;
    qint64 count = 0;
    std::optional<qint64> bytes; ///< Its memory, or nothing if the server will not say.
    std::optional<qint64> exact; ///< The count of the set or the sorted set, by which this count is judged.
    QString problem;

    QString name() const;
    /// Returns a text on what the store can tell about who visited.
    QString whatItTells() const;
    /// Returns how far the count is from the exact one, in words.
    QString error() const;

    QByteArray identity() const { return QByteArray::number(static_cast<int>(store)); }
    bool operator==(const StoreRow&) const = default;
};

/// The four stores side by side: for some days, or as an experiment measured them.
class StoresModel : public RowsModel<StoreRow> {
public:
    explicit StoresModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(QDate from, QDate through);
    /// Shows an experiment's figures in place of the server's, until it is called with nothing.
    void setExperiment(const std::optional<Measured>& measured);

    const LiveRead& read() const { return m_read; }
    const std::optional<Measured>& experiment() const { return m_experiment; }

protected:
    QVariant cell(const StoreRow& row, int column, int role) const override;

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    std::vector<StoreRow> m_stored;
    std::optional<Measured> m_experiment;
    Cause m_cause = Cause::Browsing;
};

/// Returns the days that have keys, as far as the KeyCache knows.
Days knownDays(Scope& scope, KeyCache& keyCache);

} // namespace lab::visitors
