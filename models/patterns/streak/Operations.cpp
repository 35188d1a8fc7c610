#include "models/patterns/streak/Operations.h"

#include "models/patternkit/data/Bitmap.h"

namespace lab::streak {
namespace {

qint64 lastOffset(QDate launch)
{
    return launch.daysTo(QDate(9999, 12, 31));
}

} // namespace

bool mark(Context& context, const Layout& layout, const QByteArray& user, QDate day, bool on)
{
    if (day < layout.launch) {
        refuse(Tr::tr("date: %1 is before the launch on %2, which is bit 0")
                   .arg(day.toString(Qt::ISODate), layout.launch.toString(Qt::ISODate)));
    }
    return context.redis.call("SETBIT", layout.keys.key(user), layout.launch.daysTo(day), on).toBool() != on;
}

Command bitsRead(const Layout& layout, const QByteArray& user)
{
    return Command("GETRANGE", layout.keys.key(user), 0, lastOffset(layout.launch) / 8);
}

Runs runsIn(const QByteArray& bytes, QDate launch, QDate today)
{
    Runs runs;
    const qint64 end = std::min<qint64>(bytes.size() * 8, lastOffset(launch) + 1);
    for (qint64 offset = 0; offset < end; ++offset) {
        if (!bitAt(bytes, offset))
            continue;
        if (!bitAt(bytes, offset - 1))
            runs.all.push_back({launch.addDays(offset)});
        ++runs.all.back().days;
    }
    for (const Run& run : runs.all) {
        if (run.days > runs.longest.days)
            runs.longest = run;
        if (run.covers(today) || run.covers(today.addDays(-1)))
            runs.current = run;
    }
    return runs;
}

RunWalk walk(Context& context, const Layout& layout, const QByteArray& user)
{
    constexpr size_t mostHops = 4000;
    const QByteArray key = layout.keys.key(user);
    if (!context.redis.hasBitRanges(key))
        refuse(Tr::tr("The walk needs BITPOS … BIT, which came with Redis 7.0. Before that, BITPOS can only start at a "
                      "whole byte."));

    RunWalk walk{.end = 8 * context.redis.call("STRLEN", key).toInteger()};
    const auto hop = [&](bool bit, qint64 from) {
        const Command command("BITPOS", key, bit, from, -1, "BIT");
        walk.hops.push_back({command, bit, from, context.redis.call(command).toInteger()});
        return walk.hops.back().found;
    };

    // From past the end, BITPOS has nothing to say. A run that fills the last byte has no 0 after it.
    for (qint64 position = 0; position < walk.end;) {
        const qint64 start = hop(true, position);
        if (start < 0)
            break;
        const qint64 stop = hop(false, start);
        position = stop < 0 ? walk.end : stop;
        walk.longest = std::max(walk.longest, position - start);
        if (walk.hops.size() > mostHops)
            refuse(Tr::tr("There are more than %1 runs, too many to walk. streak.runs finds them in one read.")
                       .arg(grouped(mostHops / 2)));
    }
    return walk;
}

} // namespace lab::streak
