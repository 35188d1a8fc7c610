#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/server/LiveRead.h"

namespace lab {

/// The rows of a FallbackTable: the name, its cells, and the expiry.
class FallbackModel : public RowsModel<FallbackRow> {
public:
    static constexpr qint64 mostRows = 500;

    FallbackModel(KeySubscription& subscription, FallbackTable fallbackTable);

    const FallbackTable& fallbackTable() const { return m_fallbackTable; }
    const LiveRead& read() const { return m_read; }
    /// Returns how many names there are, whatever the filter.
    qint64 total() const { return m_total; }
    /// Returns false if there may be more names than total().
    bool isCounted() const { return m_isCounted; }
    /// Lists only the names that contain `filter`. A whole name is also found beyond those that were counted.
    void setFilter(const QByteArray& filter);

protected:
    QVariant cell(const FallbackRow& row, int column, int role) const override;
    void removeItem(const FallbackRow& row) override
    {
        m_subscription.server().perform(m_fallbackTable.gestures.front().on(row));
    }

private:
    KeySubscription& m_subscription;
    FallbackTable m_fallbackTable;
    LiveRead m_read;
    qint64 m_total = 0;
    bool m_isCounted = true;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab
