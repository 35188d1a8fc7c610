#include "models/patterns/sessions/Cleaning.h"

#include "models/redis/client/Lua.h"

namespace lab::sessions {
namespace {

constexpr qint64 sessionsInABatch = 100;
constexpr qint64 sessionsInARound = 20 * sessionsInABatch;
/// Undo cannot see into the script, which is therefore only used for far more sessions than undo could hold.
constexpr qint64 leastForScript = 200'000;

struct Cleaned {
    qint64 removed = 0;
    qint64 left = 0; ///< The sessions that are still above the limit.
};

struct Round {
    qint64 removed = 0;
    bool failed = false;
};

Cleaned cleanBatch(Context& context, const Layout& layout, qint64 limit, Recipe recipe)
{
    const Command count("ZCARD", layout.recent);
    const qint64 excess = context.redis.call(count).toInteger() - limit;
    if (excess <= 0)
        return {};
    const Command oldest("ZRANGE", layout.recent, 0, std::min(excess, sessionsInABatch) - 1, "WITHSCORES");
    const Reply picked = context.redis.call(oldest);
    QByteArrayList tokens;
    for (size_t index = 0; index < picked.elements().size(); index += 2)
        tokens << picked[index].toBytes();
    // Whoever has come back meanwhile is no longer among the oldest.
    const Command stillOldest("ZRANGE", layout.recent, 0, tokens.size() - 1);
    if (!tokens.isEmpty())
        write(context,
              removalOf(layout, tokens)
                  .expect(stillOldest, Reply::strings(tokens))
                  .expectAtLeast(count, limit + tokens.size()),
              recipe);
    return {tokens.size(), excess - tokens.size()};
}

/// Removes many safe batches in one round trip, each by a call of a script. A batch that meets a change or an error
/// writes nothing, and is left to cleanBatch() to retry or explain.
Round cleanRound(Context& context, const Layout& layout, qint64 limit)
{
    const QByteArrayList oldest = context.redis.call("ZRANGE", layout.recent, 0, sessionsInARound - 1).toList();
    Commands calls;
    for (qsizetype first = 0; first < oldest.size(); first += sessionsInABatch) {
        const QByteArrayList tokens = oldest.mid(first, sessionsInABatch);
        calls.push_back(luaCall("sessions/clean.lua",
                                QByteArrayList{layout.recent, layout.login} + layout.viewedKeys(tokens),
                                QByteArrayList{QByteArray::number(limit)} + tokens));
    }
    Round round;
    for (const Reply& reply : context.redis.tryPipeline(calls)) {
        round.removed += reply.isError() ? 0 : reply.toInteger();
        round.failed = round.failed || reply.isError();
    }
    return round;
}

} // namespace

qint64 clean(Context& context, const Layout& layout, qint64 limit, Recipe recipe)
{
    layout.requireIndex();
    const bool mayUseScript = recipe == Recipe::Safe && !context.redis.isCluster();
    std::optional<bool> usesScript;
    for (qint64 removed = 0;;) {
        const Cleaned batch = retryOnConflict([&] { return cleanBatch(context, layout, limit, recipe); });
        removed += batch.removed;
        if (batch.left == 0)
            return removed;
        const qint64 total = removed + batch.left;
        context.progress(removed, total);
        usesScript = usesScript.value_or(mayUseScript && batch.left >= leastForScript);
        for (bool goesOn = *usesScript; goesOn && total - removed >= sessionsInARound;
             context.progress(removed, total)) {
            const Round round = cleanRound(context, layout, limit);
            removed += round.removed;
            goesOn = round.removed == sessionsInARound;
            usesScript = !round.failed;
        }
    }
}

} // namespace lab::sessions
