#pragma once

#include "models/base/Tr.h"
#include "models/redis/protocol/Command.h"

#include <QSet>

#include <algorithm>
#include <chrono>
#include <vector>

namespace lab {

/// One command that passed the gate, with its passwords taken out.
struct TraceEntry {
    /// The first word of a SQL statement in the trace; the statement and its values follow.
    static constexpr const char* sql = "SQL";
    Command command;
    QString reply;
    QString place; ///< Who answered or asked, or empty for the current server and connection.
    /// The round trip, which commands that were sent together share.
    std::chrono::microseconds elapsed{0};
    bool failed = false;
    bool writes = false;
    bool atomic = false;      ///< Whether it was part of a batch.
    bool bookkeeping = false; ///< Whether it is no part of the recipe, and so is hidden by default.
    bool slotBySlot = false;  ///< Whether it was part of a batch that is atomic only within each slot of a cluster.

    bool isSql() const { return !place.isEmpty() && command.name() == sql; }
};

/// The commands of one action or read.
struct Trace {
    /// How many of the recipe's commands are kept, and how many bookkeeping commands beside them.
    static constexpr qint64 mostEntries = 100;
    static constexpr qsizetype mostKeys = 10'000; ///< The limit for writtenKeys, beyond which wroteOtherKeys is set.

    QString title;
    std::vector<TraceEntry> entries;
    qint64 recipeCount = 0;
    qint64 bookkeepingCount = 0;
    QSet<QByteArray> writtenKeys;
    /// Whether the commands may have written keys that are not in writtenKeys.
    bool wroteOtherKeys = false;
    /// Whether the commands wrote to another server, or to the SQL database.
    bool wroteElsewhere = false;
    /// About how long the server worked on the commands. It errs on the high side.
    std::chrono::microseconds serverTime{0};
    /// Whether a read answered with the keys that a scan had found so far, and so should be made again.
    bool isPartial = false;

    /// Returns how many of the recipe's commands are not in `entries`.
    qint64 omitted() const { return std::max<qint64>(0, recipeCount - mostEntries); }
    bool ranSlotBySlot() const
    {
        return std::any_of(entries.begin(), entries.end(), [](const TraceEntry& entry) { return entry.slotBySlot; });
    }
    static QString slotBySlotNote()
    {
        return Tr::tr("Not atomic: the keys lie in several slots, so this ran slot by slot.");
    }
    bool wrote() const { return wroteOtherKeys || wroteElsewhere || !writtenKeys.isEmpty(); }
};

} // namespace lab
