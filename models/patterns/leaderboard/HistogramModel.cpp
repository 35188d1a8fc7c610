#include "models/patterns/leaderboard/HistogramModel.h"

#include "models/patterns/leaderboard/EntryCells.h"

#include <cmath>

namespace lab::leaderboard {
namespace {

std::optional<Score> firstScore(const Reply& reply)
{
    return reply.elements().empty() ? std::nullopt : std::optional(Score::fromReply(reply[1].toBytes()));
}

/// Returns up to about twenty buckets of a round width that cover the range.
std::vector<Bucket> bucketsOver(double lowest, double highest)
{
    constexpr double most = 20;
    // Divided before subtracting, as the difference of two doubles can overflow.
    const double least =
        std::max({highest / most - lowest / most, std::abs(highest) * 1e-12, lowest == highest ? 1 : 1e-300});
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double width = power * (least <= power ? 1 : (least <= 2 * power ? 2 : (least <= 5 * power ? 5 : 10)));
    const auto edge = [&](int number) {
        constexpr double largest = std::numeric_limits<double>::max();
        const double exact = std::clamp((std::floor(lowest / width) + number) * width, -largest, largest);
        const double tidy = QByteArray::number(exact, 'g', 15).toDouble(); // 0.3, not 0.30000000000000004
        return std::isfinite(tidy) ? tidy : exact;
    };
    std::vector<Bucket> buckets;
    for (int number = 0; edge(number) <= highest && edge(number) < edge(number + 1); ++number)
        buckets.push_back({number, edge(number), edge(number + 1)});
    return buckets;
}

} // namespace

Distribution distribution(Context& context, const Layout& layout, const QByteArray& board)
{
    const QByteArray key = layout.boardKey(board);
    const Replies ends =
        context.redis.pipeline({Command("ZCARD", key), scoreRead(layout, key, 0),
                                Command("ZRANGEBYSCORE", key, "(-inf", "(+inf", "WITHSCORES", "LIMIT", 0, 1),
                                Command("ZREVRANGEBYSCORE", key, "(+inf", "(-inf", "WITHSCORES", "LIMIT", 0, 1)});
    Distribution result{ends[0].toInteger(), firstScore(ends[1])};
    const std::optional<Score> lowest = firstScore(ends[2]);
    const std::optional<Score> highest = firstScore(ends[3]);
    if (lowest && highest)
        result.buckets = bucketsOver(lowest->value, highest->value);

    Commands reads;
    for (const Bucket& bucket : result.buckets)
        reads.emplace_back("ZCOUNT", key, Score{bucket.from}.toBytes(), '(' + Score{bucket.to}.toBytes());
    reads.emplace_back("ZCOUNT", key, "+inf", "+inf");
    reads.push_back(scoreRead(layout, key, result.total / 2));
    const Replies counts = context.redis.pipeline(reads);
    result.middle = firstScore(counts.back());
    qint64 above = counts[result.buckets.size()].toInteger();
    for (size_t index = result.buckets.size(); index-- > 0;) {
        result.buckets[index].members = counts[index].toInteger();
        const qint64 higher = std::exchange(above, above + counts[index].toInteger());
        result.buckets[index].above = layout.first == RankOrder::Highest ? higher : result.total - above;
    }
    return result;
}

HistogramModel::HistogramModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_read(subscription, JobQueue::Pictures, Tr::tr("Count the scores"))
{
    connect(&m_read, &LiveRead::failed, this, [this] { setRows({}, Cause::Browsing); });
}

void HistogramModel::show(const QByteArray& board)
{
    m_read.ask([board](Context& context, const Layout& layout) { return distribution(context, layout, board); },
               [this](const Distribution& figures) {
                   m_figures = figures;
                   setRows(figures.buckets, Cause::Browsing);
               });
}

QVariant HistogramModel::cell(const Bucket& bucket, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole:
        return Tr::tr("%1 from %2 to under %3")
            .arg(counted(bucket.members, Tr::tr("%1 member"), Tr::tr("%1 members")), scoreText({bucket.from}),
                 scoreText({bucket.to}));
    case FromRole:
        return bucket.from;
    case ToRole:
        return bucket.to;
    case MembersRole:
        return bucket.members;
    case AboveRole:
        return bucket.above;
    default:
        return {};
    }
}

} // namespace lab::leaderboard
