#include "models/programs/run/Footprint.h"

namespace lab::programs {

bool Footprint::conflictsWith(const Footprint& other) const
{
    const auto disturbs = [](const Footprint& writer, const Footprint& user) {
        return writer.writesAnyKey || (!writer.writes.isEmpty() && user.readsAnyKey)
               || writer.writes.intersects(user.reads) || writer.writes.intersects(user.writes);
    };
    return disturbs(*this, other) || disturbs(other, *this);
}

Footprint& Footprint::operator+=(const Footprint& other)
{
    reads += other.reads;
    writes += other.writes;
    readsAnyKey |= other.readsAnyKey;
    writesAnyKey |= other.writesAnyKey;
    return *this;
}

Footprint Footprints::of(const Command& command)
{
    static const QByteArrayList keyless{"MULTI", "EXEC", "DISCARD", "UNWATCH", "PING", "ECHO", "TIME", "SELECT"};
    const QByteArray name = command.name();
    if (keyless.contains(name))
        return {};
    const KeyPositions positions = positionsFor(name);
    const QByteArrayList& words = command.words();
    QByteArrayList keys;
    if (positions.areMovable) {
        keys = ask(Command("COMMAND", "GETKEYS", words)).toList();
    } else if (positions.first > 0) {
        const qint64 last =
            std::min(positions.last < 0 ? words.size() + positions.last : positions.last, words.size() - 1);
        for (qint64 index = positions.first; index <= last; index += positions.step)
            keys << words[index];
    }
    // SORT can read keys by a pattern. A command without keys may be KEYS, FLUSHDB or PUBLISH.
    const bool mayUseAnyKey = keys.isEmpty() || runsScript(command) || name.startsWith("SORT") || name == "SPUBLISH";
    const QSet<QByteArray> named(keys.begin(), keys.end());
    if (positions.isReadOnly || name == "WATCH")
        return {.reads = named, .readsAnyKey = mayUseAnyKey};
    return {.writes = named, .writesAnyKey = mayUseAnyKey};
}

Footprints::KeyPositions Footprints::positionsFor(const QByteArray& name)
{
    if (const auto known = m_known.constFind(name); known != m_known.constEnd())
        return *known;
    const Reply info = ask(Command("COMMAND", "INFO", name))[0];
    if (info.isNil())
        return {};
    const QByteArrayList flags = info[2].toList();
    return m_known[name] = {flags.contains("readonly"), flags.contains("movablekeys"), info[3].toInteger(),
                            info[4].toInteger(), std::max<qint64>(1, info[5].toInteger())};
}

Reply Footprints::ask(const Command& question)
{
    const auto quiet = m_client.gate().bookkeeping();
    try {
        const Reply reply = m_client.tryPipeline({question}).front();
        return reply.isError() ? Reply() : reply;
    } catch (const Failure& failure) {
        // The description of a command with subcommands is nested too deeply for hiredis 0.14.
        if (failure.kind() != Failure::Kind::Server)
            throw;
        return Reply::array({Reply::array({})});
    }
}

bool runsScript(const Command& command)
{
    return command.name().startsWith("EVAL") || command.name().startsWith("FCALL");
}

std::optional<qsizetype> timeoutPositionIn(const Command& command)
{
    static const QByteArrayList timeoutLast{"BLPOP",    "BRPOP",    "BRPOPLPUSH", "BLMOVE",
                                            "BZPOPMIN", "BZPOPMAX", "WAIT",       "WAITAOF"};
    const QByteArray name = command.name();
    const qsizetype last = command.words().size() - 1;
    if (last > 0 && timeoutLast.contains(name))
        return last;
    if (last > 0 && (name == "BLMPOP" || name == "BZMPOP"))
        return 1;
    for (qsizetype index = 1; name.startsWith("XREAD") && index < last && command.keyword(index) != "STREAMS";
         ++index) {
        if (command.keyword(index) == "BLOCK")
            return index + 1;
    }
    return std::nullopt;
}

} // namespace lab::programs
