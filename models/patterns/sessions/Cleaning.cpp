#include "models/patterns/sessions/Cleaning.h"

#include "models/redis/client/Lua.h"

namespace lab::sessions {
namespace {

constexpr qint64 sessionsInABatch = 100;
constexpr qint64 sessionsInARound = 20 * sessionsInABatch;
/// Undo cannot see into the script, which is therefore only used for far more sessions than undo could hold.
constexpr qint64 leastForScript = 200'000;

struct CleanedBatch {
    qint64 removed = 0;
    qint64 left = 0; ///< The sessions that are still above the limit.
};

struct ScriptRound {
    qint64 removed = 0;
    bool failed = false;
};

/// Also logs out a user who has come back since the tokens were picked.
void removeNaively(Context& context, const Layout& layout, const QByteArrayList& tokens, qint64 /*limit*/)
{
    write(context, removalOf(layout, tokens), Recipe::Naive);
}

/// Removes the tokens only if they are still the oldest, and still above the limit.
void removeSafely(Context& context, const Layout& layout, const QByteArrayList& tokens, qint64 limit)
{
    context.redis.commit(removalOf(layout, tokens)
                             .expect(Command("ZRANGE", layout.recent, 0, tokens.size() - 1), Reply::strings(tokens))
                             .expectAtLeast(Command("ZCARD", layout.recent), limit + tokens.size()));
}

CleanedBatch cleanBatch(Context& context, const Layout& layout, qint64 limit, Recipe recipe)
{
    const qint64 excess = context.redis.call("ZCARD", layout.recent).toInteger() - limit;
    if (excess <= 0)
        return {};
    const Command oldest("ZRANGE", layout.recent, 0, std::min(excess, sessionsInABatch) - 1, "WITHSCORES");
    const Reply picked = context.redis.call(oldest);
    QByteArrayList tokens;
    for (size_t index = 0; index < picked.elements().size(); index += 2)
        tokens << picked[index].toBytes();
    if (!tokens.isEmpty())
        (recipe == Recipe::Safe ? removeSafely : removeNaively)(context, layout, tokens, limit);
    return {tokens.size(), excess - tokens.size()};
}

/// Removes many safe batches in one round trip, each by a call of a script. A batch that meets a change or an error
/// writes nothing, and is left to cleanBatch() to retry or explain.
ScriptRound cleanRound(Context& context, const Layout& layout, qint64 limit)
{
    const QByteArrayList oldest = context.redis.call("ZRANGE", layout.recent, 0, sessionsInARound - 1).toList();
    Commands calls;
    for (qsizetype first = 0; first < oldest.size(); first += sessionsInABatch) {
        const QByteArrayList tokens = oldest.mid(first, sessionsInABatch);
        calls.push_back(luaCall("sessions/clean.lua",
                                QByteArrayList{layout.recent, layout.login} + layout.viewedKeys(tokens),
                                QByteArrayList{QByteArray::number(limit)} + tokens));
    }
    ScriptRound round;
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
        const CleanedBatch batch = retryOnConflict([&] { return cleanBatch(context, layout, limit, recipe); });
        removed += batch.removed;
        if (batch.left == 0)
            return removed;
        const qint64 total = removed + batch.left;
        context.progress(removed, total);
        usesScript = usesScript.value_or(mayUseScript && batch.left >= leastForScript);
        for (bool goesOn = *usesScript; goesOn && total - removed >= sessionsInARound;
             context.progress(removed, total)) {
            const ScriptRound round = cleanRound(context, layout, limit);
            removed += round.removed;
            goesOn = round.removed == sessionsInARound;
            usesScript = !round.failed;
        }
    }
}

qint64 undoBytesOfCleaning(Context& context, const Layout& layout, qint64 limit)
{
    constexpr qint64 sampleSize = 20;
    constexpr qint64 bytesPerElement = 72;
    layout.requireIndex();
    const qint64 total = list(context, layout, 0, 0).total;
    const qint64 excess = total - limit;
    if (excess <= sampleSize)
        return 0;
    Commands counts;
    for (const QByteArray& key :
         layout.viewedKeys(context.redis.call("ZRANGE", layout.recent, 0, sampleSize - 1).toList()))
        counts.emplace_back("ZCARD", key);
    qint64 elements = 2 * sampleSize;
    for (const Reply& count : context.redis.tryPipeline(counts))
        elements += count.toInteger() + (count.toBool() ? 1 : 0);
    return excess * elements * bytesPerElement / sampleSize;
}

} // namespace lab::sessions
