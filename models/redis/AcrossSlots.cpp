#include "models/redis/AcrossSlots.h"

#include "models/redis/CommandKeys.h"
#include "models/redis/HyperLogLog.h"

#include <QSet>

namespace lab {

namespace {

/// `name` for each key in turn, with `width` words each.
Replies forEachKey(ClusterNodes& nodes, const QByteArray& name, const Command& command, qsizetype width = 1)
{
    Commands commands;
    for (qsizetype index = 1; index < command.words().size(); index += width)
        commands.emplace_back(QByteArrayList{name} + command.words().mid(index, width));
    return nodes.deliver(commands);
}

/// What `combine` makes of the replies, unless one is an error.
template <class Combine>
Reply unlessError(const Replies& replies, Combine combine)
{
    const auto error = std::find_if(replies.begin(), replies.end(), [](const Reply& reply) { return reply.isError(); });
    return error != replies.end() ? *error : combine(replies);
}

Reply addUp(ClusterNodes& nodes, const Command& command)
{
    return unlessError(forEachKey(nodes, command.name(), command), [](const Replies& counts) {
        qint64 sum = 0;
        for (const Reply& count : counts)
            sum += count.toInteger();
        return Reply::integer(sum);
    });
}

Reply getEach(ClusterNodes& nodes, const Command& command)
{
    return unlessError(forEachKey(nodes, "MGET", command), [](const Replies& lists) {
        Replies values;
        for (const Reply& list : lists)
            values.push_back(list[0]);
        return Reply::array(std::move(values));
    });
}

Reply setEach(ClusterNodes& nodes, const Command& command)
{
    return unlessError(forEachKey(nodes, "MSET", command, 2), [](const Replies& replies) { return replies.front(); });
}

Reply combineSets(ClusterNodes& nodes, const Command& command)
{
    return unlessError(forEachKey(nodes, "SMEMBERS", command), [name = command.name()](const Replies& sets) {
        QSet<QByteArray> result;
        for (const Reply& set : sets) {
            const QByteArrayList list = set.toList();
            const QSet<QByteArray> members(list.begin(), list.end());
            if (&set == &sets.front() || name == "SUNION")
                result += members;
            else if (name == "SINTER")
                result &= members;
            else
                result -= members;
        }
        return Reply::strings(result.values());
    });
}

Reply countTogether(ClusterNodes& nodes, const Command& command)
{
    return unlessError(forEachKey(nodes, "GET", command), [](const Replies& strings) {
        HyperLogLog all;
        for (const Reply& string : strings) {
            if (!string.isNil() && !all.merge(string.toBytes()))
                return Reply(Reply::Type::Error, "WRONGTYPE Key is not a valid HyperLogLog string value.");
        }
        return Reply::integer(all.estimate());
    });
}

/// The nodes of one cluster read each other's DUMP. The old key goes only once the new one is there.
Reply carryOver(ClusterNodes& nodes, const Command& command)
{
    const QByteArray name = command.name();
    const QByteArray from = command.key();
    const Replies old = nodes.deliver({Command("DUMP", from), Command("PTTL", from)});
    return unlessError(old, [&](const Replies&) {
        constexpr qint64 noSuchKey = -2;
        if (old[0].isNil() || old[1].toInteger() == noSuchKey)
            return name == "COPY" ? Reply::integer(0) : Reply(Reply::Type::Error, "ERR no such key");
        const qint64 lifetime = old[1].toInteger() < 0 ? 0 : std::max<qint64>(1, old[1].toInteger());
        Command restore("RESTORE", command.words().value(2), lifetime, old[0].toBytes());
        if (name == "RENAME" || command.keyword(3) == "REPLACE")
            restore.append("REPLACE");
        const Reply restored = nodes.deliver({restore}).front();
        if (restored.isError())
            return restored.isError("BUSYKEY") ? Reply::integer(0) : restored;
        return unlessError(name == "COPY" ? Replies() : nodes.deliver({Command("UNLINK", from)}),
                           [&](const Replies&) { return name == "RENAME" ? restored : Reply::integer(1); });
    });
}

using Crossing = Reply (*)(ClusterNodes&, const Command&);

Crossing crossingOf(const Command& command)
{
    static const QHash<QByteArray, Crossing> crossings{
        {"DEL", addUp},         {"UNLINK", addUp},          {"EXISTS", addUp},       {"TOUCH", addUp},
        {"MGET", getEach},      {"MSET", setEach},          {"SINTER", combineSets}, {"SUNION", combineSets},
        {"SDIFF", combineSets}, {"PFCOUNT", countTogether}, {"COPY", carryOver},     {"RENAME", carryOver},
        {"RENAMENX", carryOver}};
    return crossings.value(command.name());
}

} // namespace

bool canCrossSlots(const Command& command)
{
    return crossingOf(command) != nullptr;
}

Reply acrossSlots(ClusterNodes& nodes, const Command& command)
{
    return crossingOf(command)(nodes, command);
}

} // namespace lab
