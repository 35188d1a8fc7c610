#pragma once

#include "models/common/RowsModel.h"
#include "models/patterns/Roster.h"
#include "models/server/LiveRead.h"

namespace lab {

/// The rows of a Roster: the name, its cells, and the expiry.
class RosterModel : public RowsModel<RosterRow> {
public:
    static constexpr qint64 mostRows = 500;

    RosterModel(Feed& feed, Roster roster);

    const Roster& roster() const { return m_roster; }
    const LiveRead& read() const { return m_read; }
    /// How many names there are, whatever the filter.
    qint64 total() const { return m_total; }
    bool isCounted() const { return m_isCounted; }
    /// Lists only the names that contain this. A whole one is also found beyond the names that were counted.
    void setFilter(const QByteArray& filter);

protected:
    QVariant cell(const RosterRow& row, int column, int role) const override;
    void removeItem(const RosterRow& row) override;

private:
    Feed& m_feed;
    Roster m_roster;
    LiveRead m_read;
    qint64 m_total = 0;
    bool m_isCounted = true;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab
