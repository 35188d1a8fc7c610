#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/visitors/Actions.h"
#include "models/server/LiveRead.h"

namespace lab::visitors {

struct StoreRow {
    Store store = Store::Set;
    qint64 count = 0;
    std::optional<qint64> bytes; ///< nothing if the server will not say
    std::optional<qint64> exact; ///< the set's count, to judge this one by
    QString problem;

    QString name() const;
    /// Whether it can say who came.
    QString knowledge() const;
    QString error() const;

    QByteArray identity() const { return QByteArray::number(static_cast<int>(store)); }
    bool operator==(const StoreRow&) const = default;
};

/// The four stores side by side: for some days, or as an experiment measured them.
class StoresModel : public RowsModel<StoreRow> {
public:
    explicit StoresModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(QDate from, QDate through);
    /// These figures stand until they are taken away again.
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

/// The days that have keys, by the KeySubscription's census.
Days knownDays(Scope& scope, KeyCache& keyCache);

} // namespace lab::visitors
