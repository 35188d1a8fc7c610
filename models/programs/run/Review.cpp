#include "models/programs/run/Review.h"

namespace lab::programs {

namespace {

bool hasOption(const Command& command, const QByteArrayList& options)
{
    for (qsizetype index = 3; index < command.words().size(); ++index) {
        if (options.contains(command.keyword(index)))
            return true;
    }
    return false;
}

/// Returns whether the command claims a key that nobody has, as the taking of a lock does.
bool claimsKey(const Command& command)
{
    return command.name() == "SETNX" || (command.name() == "SET" && hasOption(command, {"NX"}));
}

bool counts(const Command& command)
{
    return command.name().startsWith("INCR") || command.name().startsWith("DECR") || command.name().startsWith("HINCR");
}

bool setsExpiry(const Command& command)
{
    return QByteArrayList{"EXPIRE", "PEXPIRE", "EXPIREAT", "PEXPIREAT"}.contains(command.name());
}

/// Returns whether a program most likely needs this command's reply before it can send the next.
bool isWaitedFor(const Command& command)
{
    const QByteArray name = command.name();
    return claimsKey(command) || runsScript(command) || timeoutPositionIn(command) || name == "WATCH"
           || name.endsWith("SCAN") || name.contains("POP");
}

} // namespace

void Review::follow(const RelayedCommand& relayed)
{
    const Command& command = relayed.command;
    m_roundTrips += relayed.startsRoundTrip ? 1 : 0;
    m_transactions += isNamed(command, "MULTI") ? 1 : 0;
    if (relayed.replyHead.startsWith('-'))
        return;
    if (isNamed(command, "KEYS")) {
        remark(Remark::Kind::Keys, "lesson:programs#7",
               Tr::tr("%1 makes all other clients wait until every key has been looked at. SCAN does not.")
                   .arg(command.toShortLine()));
    }
    const Footprint footprint = m_footprints.of(command);
    followSeries(relayed, footprint);
    if (runsScript(command) && m_heldLock && footprint.writes.contains(*m_heldLock))
        m_heldLock.reset();
    if (runsScript(command) || isNamed(command, "WATCH"))
        return;
    for (const QByteArray& key : footprint.writes)
        followWrite(relayed, key);
    for (const QByteArray& key : footprint.reads) {
        // Looking at the expiry of a new lock or counter is a part of giving it one too late.
        if (!m_uses.contains(key) || !command.name().endsWith("TTL"))
            rememberUse(relayed, key, KeyUse::Kind::Read);
    }
}

void Review::followSeries(const RelayedCommand& relayed, const Footprint& footprint)
{
    const bool usesKeys = !footprint.reads.isEmpty() || !footprint.writes.isEmpty();
    // A command that is repeated to read is a poll.
    const bool fits = usesKeys && relayed.startsRoundTrip && !relayed.isQueued && !isWaitedFor(relayed.command)
                      && (footprint.mayWrite() || relayed.command != m_previous);
    m_previous = relayed.command;
    if (!fits || m_series.writes != footprint.mayWrite())
        m_series = {.writes = footprint.mayWrite()};
    if (fits && m_series.roundTrips++ == 0)
        m_series.firstLine = relayed.command.toShortLine();
    if (m_series.roundTrips > m_longestSeries.roundTrips)
        m_longestSeries = m_series;
}

void Review::followWrite(const RelayedCommand& relayed, const QByteArray& key)
{
    const Command& command = relayed.command;
    const std::unique_ptr<KeyUse> last(m_uses.take(key));
    const bool isHeldLock = m_heldLock == key;
    const bool isAtomicWithLast = last && relayed.isQueued && last->transaction == m_transactions;
    if (last && last->kind != KeyUse::Kind::Read && setsExpiry(command) && !isAtomicWithLast) {
        const bool isLock = last->kind == KeyUse::Kind::Lock;
        remark(Remark::Kind::LateExpiry, isLock ? "race:immortal-lock" : "race:immortal-limit",
               (isLock ? Tr::tr("After %1, the expiry comes in a second command. A crash in between leaves the lock "
                                "for ever. SET with NX and EX does both at once.")
                       : Tr::tr("After %1, the expiry comes in a second command. A crash in between leaves a counter "
                                "that never expires. Put both into a MULTI or a script."))
                   .arg(last->line));
    } else if (last && last->kind == KeyUse::Kind::Read && last->roundTrip != m_roundTrips && !isAtomicWithLast
               && !setsExpiry(command) && !claimsKey(command) && !relayed.watchedKeys.contains(key)
               && (!m_heldLock || isHeldLock)) {
        remark(Remark::Kind::NoWatch, isHeldLock ? "race:stolen-unlock" : "race:lost-update",
               Tr::tr("%1 is followed by %2, with no WATCH. Another client can change the key in between.")
                   .arg(last->line, command.toShortLine()));
    }

    const Reply reply = claimsKey(command) ? replyInHead(relayed.replyHead) : Reply();
    const bool hasClaimed = !reply.isNil() && reply.toBytes() != "0";
    if (hasClaimed)
        m_heldLock = key;
    else if (isHeldLock && !setsExpiry(command))
        m_heldLock.reset();
    if (hasClaimed && !hasOption(command, {"EX", "PX", "EXAT", "PXAT"}))
        rememberUse(relayed, key, KeyUse::Kind::Lock);
    else if (counts(command))
        rememberUse(relayed, key, KeyUse::Kind::Counter);
}

void Review::rememberUse(const RelayedCommand& relayed, const QByteArray& key, KeyUse::Kind kind)
{
    m_uses.insert(key,
                  new KeyUse{kind, relayed.command.toShortLine(), m_roundTrips, relayed.isQueued ? m_transactions : 0});
}

void Review::remark(Remark::Kind kind, const QByteArray& link, const QString& text)
{
    if (std::none_of(m_remarks.begin(), m_remarks.end(), [&](const Remark& made) { return made.link == link; }))
        m_remarks.push_back({kind, text, link});
}

std::vector<Remark> Review::remarks() const
{
    constexpr qint64 shortestSeries = 4;
    std::vector<Remark> all = m_remarks;
    if (m_longestSeries.roundTrips >= shortestSeries) {
        all.push_back({Remark::Kind::Pipeline,
                       Tr::tr("From %1 on, %2 commands each waited for a reply. Unless one needs another's reply, a "
                              "pipeline would save %3 round trips.")
                           .arg(m_longestSeries.firstLine, grouped(m_longestSeries.roundTrips),
                                grouped(m_longestSeries.roundTrips - 1)),
                       "lesson:programs#6"});
    }
    return all;
}

} // namespace lab::programs
