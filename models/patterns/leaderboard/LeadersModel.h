#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/leaderboard/EntryCells.h"
#include "models/server/LiveRead.h"

namespace lab::leaderboard {

/// The top of a board, for the chart.
class LeadersModel : public RowsModel<BoardEntry> {
public:
    explicit LeadersModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& board, qint64 count);
    /// Keeps a member as the last row if it drops out of the top, so that an open editor keeps its row.
    void pin(const std::optional<QByteArray>& member);
    const LiveRead& read() const { return m_read; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes text under Qt::EditRole and a number under ScoreRole.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const BoardEntry& entry, int column, int role) const override;
    bool wasWritten(const BoardEntry& before, const BoardEntry& after) const override
    {
        return before.score != after.score;
    }
    void removeItem(const BoardEntry& entry) override;

private:
    void take(std::vector<BoardEntry> entries, Cause cause);

    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_board; ///< The board that the rows show.
    qint64 m_count = 0;
    std::optional<QByteArray> m_pinned;
    bool m_keptPinned = false;          ///< Whether the last row is there only because it is pinned.
    QHash<QByteArray, qint64> m_climbs; ///< The ClimbRole of each member.
};

} // namespace lab::leaderboard
