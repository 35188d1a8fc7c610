#include "models/redis/cluster/AcrossSlots.h"

#include "models/redis/batch/BatchScript.h"
#include "models/redis/cluster/HyperLogLog.h"

#include <QSet>

namespace lab {

namespace {

/// Sends `name` for each key of the command in turn, with `width` words each.
Replies forEachKey(const Exchange& send, const QByteArray& name, const Command& command, qsizetype width = 1)
{
    Commands commands;
    for (qsizetype index = 1; index < command.words().size(); index += width)
        commands.emplace_back(QByteArrayList{name} + command.words().mid(index, width));
    return send(commands);
}

/// Returns what `combine` makes of the replies, or the first error among them.
template <class Combine>
Reply unlessError(const Replies& replies, const Combine& combine)
{
    const auto error = std::find_if(replies.begin(), replies.end(), [](const Reply& reply) { return reply.isError(); });
    return error != replies.end() ? *error : combine(replies);
}

Reply addUp(const Exchange& send, const Command& command)
{
    return unlessError(forEachKey(send, command.name(), command), [](const Replies& counts) {
        qint64 sum = 0;
        for (const Reply& count : counts)
            sum += count.toInteger();
        return Reply::integer(sum);
    });
}

Reply getEach(const Exchange& send, const Command& command)
{
    return unlessError(forEachKey(send, "MGET", command), [](const Replies& lists) {
        Replies values;
        for (const Reply& list : lists)
            values.push_back(list[0]);
        return Reply::array(std::move(values));
    });
}

Reply setEach(const Exchange& send, const Command& command)
{
    return unlessError(forEachKey(send, "MSET", command, 2), [](const Replies& replies) { return replies.front(); });
}

Reply combineSets(const Exchange& send, const Command& command)
{
    return unlessError(forEachKey(send, "SMEMBERS", command), [name = command.name()](const Replies& sets) {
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

Reply countTogether(const Exchange& send, const Command& command)
{
    return unlessError(forEachKey(send, "GET", command), [](const Replies& strings) {
        HyperLogLog all;
        for (const Reply& string : strings) {
            if (!string.isNil() && !all.merge(string.toBytes()))
                return Reply(Reply::Type::Error, "WRONGTYPE Key is not a valid HyperLogLog string value.");
        }
        return Reply::integer(all.estimate());
    });
}

/// `dumped` are the replies to DUMP and PTTL. The nodes of one cluster read each other's DUMP.
Reply restoreAs(const Exchange& send, const QByteArray& key, const Replies& dumped, bool replace)
{
    const qint64 lifetime = dumped[1].toInteger() < 0 ? 0 : std::max<qint64>(1, dumped[1].toInteger());
    Command restore("RESTORE", key, lifetime, dumped[0].toBytes());
    if (replace)
        restore.append("REPLACE");
    return send({restore}).front();
}

/// Deletes the original of a copy, and brings the copy up to what it held last, so that no other client's write is
/// lost.
Reply dropOriginal(const Exchange& send, const QByteArray& from, const QByteArray& to, const Reply& copied)
{
    const Batch take = Batch().add("DUMP", from).add("PTTL", from).add("UNLINK", from);
    const Reply taken = send({batchScript::call(take, {}, batchScript::Send::Source)}).front();
    const Reply& last = taken[2];
    if (last[2] == Reply::integer(1))
        return last[0] == copied ? last[2] : restoreAs(send, to, last.elements(), true);
    send({Command("UNLINK", to)});
    if (taken.isError() || last[2].isError())
        return taken.isError() ? taken : last[2];
    return {Reply::Type::Error, last[2].isNil() ? "NOPERM UNLINK" : "ERR no such key"};
}

/// Copies a key to another slot. For a rename, the old key goes only once the new one is there.
Reply copyOrRename(const Exchange& send, const Command& command)
{
    const QByteArray name = command.name();
    const QByteArray from = command.key();
    const QByteArray to = command.words().value(2);
    return unlessError(send({Command("DUMP", from), Command("PTTL", from)}), [&](const Replies& dumped) {
        constexpr qint64 noSuchKey = -2;
        if (dumped[0].isNil() || dumped[1].toInteger() == noSuchKey)
            return name == "COPY" ? Reply::integer(0) : Reply(Reply::Type::Error, "ERR no such key");
        Reply restored = restoreAs(send, to, dumped, name == "RENAME" || command.keyword(3) == "REPLACE");
        if (restored.isError())
            return restored.isError("BUSYKEY") ? Reply::integer(0) : restored;
        if (Reply dropped = name == "COPY" ? Reply() : dropOriginal(send, from, to, dumped[0]); dropped.isError())
            return dropped;
        return name == "RENAME" ? restored : Reply::integer(1);
    });
}

using CrossSlotHandler = Reply (*)(const Exchange&, const Command&);

CrossSlotHandler crossSlotHandlerOf(const Command& command)
{
    static const QHash<QByteArray, CrossSlotHandler> handlers{{"DEL", addUp},
                                                              {"UNLINK", addUp},
                                                              {"EXISTS", addUp},
                                                              {"TOUCH", addUp},
                                                              {"MGET", getEach},
                                                              {"MSET", setEach},
                                                              {"SINTER", combineSets},
                                                              {"SUNION", combineSets},
                                                              {"SDIFF", combineSets},
                                                              {"PFCOUNT", countTogether},
                                                              {"COPY", copyOrRename},
                                                              {"RENAME", copyOrRename},
                                                              {"RENAMENX", copyOrRename}};
    return handlers.value(command.name());
}

} // namespace

bool canCrossSlots(const Command& command)
{
    return crossSlotHandlerOf(command) != nullptr;
}

Reply acrossSlots(const Exchange& send, const Command& command)
{
    return crossSlotHandlerOf(command)(send, command);
}

} // namespace lab
