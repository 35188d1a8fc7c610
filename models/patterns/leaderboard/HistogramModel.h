#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/leaderboard/Operations.h"
#include "models/server/LiveRead.h"

namespace lab::leaderboard {

/// The members whose score is at least `from` and less than `to`.
struct Bucket {
    int number = 0;
    double from = 0;
    double to = 0;
    qint64 members = 0;
    qint64 above = 0; ///< The number of members that rank before these.

    QByteArray identity() const { return QByteArray::number(number); }
    bool operator==(const Bucket&) const = default;
};

/// A board's scores in figures. Infinite scores are in no bucket.
struct Distribution {
    qint64 total = 0;
    std::optional<Score> best;
    std::optional<Score> middle; ///< The score at the middle rank.
    std::vector<Bucket> buckets;
};

/// Returns the command that reads the member at a position, from 0, with its score.
inline Command scoreRead(const Layout& layout, const QByteArray& key, qint64 position)
{
    return Command(layout.first == RankOrder::Highest ? "ZREVRANGE" : "ZRANGE", key, position, position, "WITHSCORES");
}

/// Reads a board's distribution with one ZCOUNT for each bucket, so that its cost does not grow with the board.
Distribution distribution(Context& context, const Layout& layout, const QByteArray& board);

/// The buckets of one board's scores, a row each.
class HistogramModel : public RowsModel<Bucket> {
public:
    enum Role { FromRole = FirstPatternRole, ToRole, MembersRole, AboveRole };

    explicit HistogramModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& board);
    const LiveRead& read() const { return m_read; }
    const Distribution& figures() const { return m_figures; }

protected:
    QVariant cell(const Bucket& bucket, int column, int role) const override;

private:
    LiveRead m_read;
    Distribution m_figures;
};

} // namespace lab::leaderboard
