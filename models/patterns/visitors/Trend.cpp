#include "models/patterns/visitors/Trend.h"

#include "models/patterns/visitors/Counting.h"

namespace lab::visitors {

namespace {

void countExactly(Context& context, const Layout& layout, const Days& days, Trend& trend)
{
    const Store store = layout.used().front();
    constexpr std::array counts{"SCARD", "ZCARD", "BITCOUNT"};
    for (Trend::Point& point : trend.points) {
        point.visitors.fill(-1);
        for (size_t span = 0; span < (point.day == trend.chosen ? spans.size() : 1); ++span) {
            try {
                point.visitors[span] =
                    count(context, layout, store, within(days, point.day.addDays(1 - spans[span]), point.day));
            } catch (const Failure& failure) {
                if (failure.kind() != Failure::Kind::WrongType)
                    throw;
            }
        }
    }
    trend.sources.front() = {Command(counts.at(static_cast<size_t>(store)), layout.key(store, trend.chosen))};
}

} // namespace

Trend readTrend(Context& context, const Layout& layout, const Days& days, QDate chosen)
{
    if ((days.empty() && !chosen.isValid()) || layout.used().empty())
        return {};
    const auto afterToday = days.upper_bound(context.today());
    const QDate latest =
        afterToday != days.begin() ? std::prev(afterToday)->first : (days.empty() ? chosen : days.begin()->first);
    Trend trend{.chosen = chosen.isValid() ? chosen : latest};
    if (days.contains(trend.chosen))
        trend.shards = days.at(trend.chosen);
    const qint64 age = trend.chosen.daysTo(latest);
    const QDate last = age >= 0 && age < Trend::length ? latest : trend.chosen;

    Commands reads;
    std::vector<qint64*> targets;
    trend.points.resize(Trend::length);
    QDate day = last.addDays(-Trend::length);
    for (Trend::Point& point : trend.points) {
        point.day = day = day.addDays(1);
        for (size_t span = 0; span < spans.size() && layout.has(Store::HyperLogLog); ++span) {
            const Commands read = estimateRead(layout, within(days, day.addDays(1 - spans[span]), day));
            if (day == trend.chosen)
                trend.sources[span] = read;
            if (read.empty())
                continue;
            reads.push_back(read.front());
            targets.push_back(&point.visitors[span]);
        }
    }

    if (!layout.has(Store::HyperLogLog))
        countExactly(context, layout, days, trend);
    const Replies replies = context.redis.tryPipeline(reads);
    for (size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].isError("NOPERM"))
            throw context.redis.failureOf(reads[index], replies[index]);
        *targets[index] = replies[index].isError() ? -1 : replies[index].toInteger();
    }
    return trend;
}

} // namespace lab::visitors
