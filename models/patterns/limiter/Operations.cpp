#include "models/patterns/limiter/Operations.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"
#include "models/redis/client/Lua.h"

namespace lab::limiter {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

qint64 numberIn(const Reply& reply, qint64 ifNil, const QByteArray& key)
{
    bool isNumber = reply.isNil();
    const qint64 number = isNumber ? ifNil : reply.toBytes().toLongLong(&isNumber);
    if (!isNumber)
        refuse(Tr::tr("%1 does not hold the number that this recipe keeps there.").arg(toShortText(key)));
    return number;
}

/// Returns what the scripts of the sliding window and the bucket take first: the limit, the window and the time.
/// With no time, a script asks the server, whose clock all clients share.
QByteArrayList scriptArguments(const Layout& layout, std::optional<Instant> at)
{
    return {QByteArray::number(layout.limit), QByteArray::number(microseconds(layout.window).count()),
            at ? QByteArray::number(at->time_since_epoch().count()) : ""};
}

/// Returns the sliding script's last argument, the microseconds in one unit of a score. The textbook layout has none.
QByteArrayList unitArgument(TimeUnit unit)
{
    if (unit == TimeUnit::Microseconds)
        return {};
    return {QByteArray::number(perSecond(TimeUnit::Microseconds) / perSecond(unit))};
}

/// Two clients can both take the last request. If the key expires before the DECR, it becomes -1 for ever.
Decision naiveFixed(Context& context, const Layout& layout, const QByteArray& key)
{
    context.redis.call("SET", key, layout.limit, "NX", "EX", layout.window.count());
    Decision decision{.allowed = numberIn(context.redis.call("GET", key), layout.limit, key) != 0};
    if (decision.allowed)
        decision.remaining = std::max<qint64>(0, context.redis.call("DECR", key).toInteger());

    const auto quiet = context.redis.gate().bookkeeping();
    if (const qint64 left = context.redis.call("PTTL", key).toInteger(); left >= 0)
        decision.windowLeft.emplace(left);
    if (!decision.allowed && decision.windowLeft)
        decision.retryAfter = *decision.windowLeft;
    return decision;
}

/// The script opens the window, checks and counts in one step.
Decision safeFixed(Context& context, const char* script, const QByteArray& key, qint64 limit, milliseconds ttl)
{
    const Reply reply = evaluate(context.redis, script, {{key, KeyType::String}},
                                 {QByteArray::number(limit), QByteArray::number(ttl.count())});
    const bool allowed = reply[0].toBool();
    const milliseconds windowLeft(std::max<qint64>(1, reply[2].toInteger()));
    return {allowed, reply[1].toInteger(), allowed ? milliseconds(0) : windowLeft, windowLeft};
}

/// All requests of one second become one member, and refused requests are recorded too.
Decision naiveSliding(Context& context, const Layout& layout, const QByteArray& key, Instant now)
{
    const qint64 second = std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count();
    const qint64 start = second - layout.window.count();
    context.redis.call("ZADD", key, second, second);
    const QByteArrayList used = context.redis.call("ZRANGEBYSCORE", key, start + 1, second).toList();
    if (layout.prunes)
        context.redis.call("ZREMRANGEBYSCORE", key, 0, start);
    if (used.size() <= layout.limit)
        return {true, layout.limit - used.size()};
    const qint64 leaves =
        std::clamp(used[used.size() - layout.limit].toLongLong(), start + 1, second) + layout.window.count();
    return {false, 0, Instant(std::chrono::seconds(leaves)) - now};
}

/// Each request has a member of its own, which the script adds only if it is allowed.
Decision safeSliding(Context& context, const Layout& layout, const QByteArray& key, std::optional<Instant> at)
{
    const QByteArray member = context.uniqueToken();
    const Reply reply = evaluate(context.redis, "limiter/sliding.lua", {{key, KeyType::SortedSet}},
                                 scriptArguments(layout, at) << member << unitArgument(layout.unit));
    return {reply[0].toBool(), reply[1].toInteger(), microseconds(reply[2].toInteger())};
}

/// Two clients can both take the last token, as each reads the bucket before either writes it.
Decision naiveBucket(Context& context, const Layout& layout, const QByteArray& key, Instant time)
{
    const qint64 now = time.time_since_epoch().count();
    const qint64 window = microseconds(layout.window).count();
    const Reply stored = context.redis.call("HMGET", key, "tokens", "part", "at");
    const qint64 at = std::clamp(numberIn(stored[2], now, key), now - window, now);
    const qint64 parts =
        std::min(layout.limit * window,
                 std::clamp<qint64>(numberIn(stored[0], layout.limit, key), 0, layout.limit) * window
                     + std::clamp<qint64>(numberIn(stored[1], 0, key), 0, window) + (now - at) * layout.limit);
    if (parts < window)
        return {false, 0, microseconds((window - parts + layout.limit - 1) / layout.limit)};
    context.redis.call("HSET", key, "tokens", parts / window - 1, "part", parts % window, "at", now);
    context.redis.call("EXPIRE", key, layout.window.count());
    return {true, parts / window - 1};
}

/// The script refills the bucket and takes a token in one step.
Decision safeBucket(Context& context, const Layout& layout, const QByteArray& key, std::optional<Instant> at)
{
    const Reply reply =
        evaluate(context.redis, "limiter/bucket.lua", {{key, KeyType::Hash}}, scriptArguments(layout, at));
    return {reply[0].toBool(), reply[1].toInteger(), microseconds(reply[2].toInteger())};
}

Decision hitNaively(Context& context, const Layout& layout, const ClientRequest& request)
{
    layout.requireTextbook();
    const QByteArray key = layout.key(request.algorithm, request.client);
    if (request.algorithm == Algorithm::Fixed)
        return naiveFixed(context, layout, key);
    const Instant now = request.at.value_or(context.now());
    return (request.algorithm == Algorithm::Sliding ? naiveSliding : naiveBucket)(context, layout, key, now);
}

Decision hitSafely(Context& context, const Layout& layout, const ClientRequest& request)
{
    // A window that is numbered in its key ends by the clock. Any other starts with its first request.
    const Instant now = layout.keys[static_cast<size_t>(request.algorithm)].hasWindow() ? context.now() : Instant();
    const QByteArray key = layout.key(request.algorithm, request.client, now);
    if (request.algorithm != Algorithm::Fixed)
        return (request.algorithm == Algorithm::Sliding ? safeSliding : safeBucket)(context, layout, key, request.at);
    const milliseconds ttl = layout.window - std::chrono::floor<milliseconds>(now.time_since_epoch()) % layout.window;
    return safeFixed(context, layout.countsUp ? "limiter/fixed-up.lua" : "limiter/fixed.lua", key, layout.limit, ttl);
}

} // namespace

Layout::Layout(const Settings& settings)
    : keys{settings.keyTemplate("limiter.fixed"), settings.keyTemplate("limiter.sliding"),
           settings.keyTemplate("limiter.bucket")},
      limit(settings.count("limiter.limit")), window(settings.count("limiter.window")),
      prunes(settings.value("limiter.prune") == "yes"), countsUp(settings.value("limiter.counts") == "up"),
      numbering(static_cast<Numbering>(parseChoice(settings.value("limiter.numbering"), {"index", "start", "other"}))),
      unit(ValueSyntax<TimeUnit>::parse(settings.value("limiter.unit")))
{}

QByteArray Layout::key(Algorithm algorithm, const QByteArray& client, Instant now) const
{
    const KeyTemplate& own = keys[static_cast<size_t>(algorithm)];
    if (own.hasWindow() && numbering == Numbering::Other)
        refuse(Tr::tr("The layout does not say how the windows are numbered, so the key of this one is not known. Set "
                      "limiter.numbering."));
    const qint64 index = now.time_since_epoch() / window;
    return own.key(client, {}, numbering == Numbering::Start ? index * window.count() : index);
}

std::vector<Algorithm> Layout::used() const
{
    std::vector<Algorithm> found;
    std::copy_if(algorithms.begin(), algorithms.end(), std::back_inserter(found),
                 [this](Algorithm each) { return keys[static_cast<size_t>(each)].isUsed(); });
    return found;
}

bool Layout::isTextbook() const
{
    return used().size() == algorithms.size() && !countsUp && !keys.front().hasWindow()
           && unit == TimeUnit::Microseconds;
}

void Layout::requireTextbook() const
{
    if (!isTextbook())
        refuse(Tr::tr("The naive recipes and the experiments need all three limiters, stored as in the textbook."));
}

Command valueRead(Algorithm algorithm, const QByteArray& key)
{
    if (algorithm == Algorithm::Bucket)
        return Command("HGET", key, "tokens");
    return Command(algorithm == Algorithm::Fixed ? "GET" : "ZCARD", key);
}

Decision hit(Context& context, const Layout& layout, const ClientRequest& request)
{
    constexpr std::chrono::seconds lastExactTime(9'000'000'000); // A score cannot hold later times in microseconds.
    if (request.at && request.algorithm == Algorithm::Fixed)
        refuse(Tr::tr("at: the fixed window runs on the server's expiry, so it takes no time"));
    if (request.at && request.at->time_since_epoch() > lastExactTime)
        refuse(Tr::tr("at: must be at most %1").arg(lastExactTime.count()));

    const Decision decision =
        request.recipe == Recipe::Safe ? hitSafely(context, layout, request) : hitNaively(context, layout, request);
    if (!request.at)
        context.emitEvent(RequestDecided{request, decision, context.now()});
    return decision;
}

void reset(Context& context, const Layout& layout, const QByteArray& client)
{
    Batch batch;
    QByteArrayList keys;
    for (const Algorithm algorithm : layout.used()) {
        const KeyTemplate& own = layout.keys[static_cast<size_t>(algorithm)];
        // A client has a key for each recent window.
        for (const QByteArray& key :
             own.hasWindow() ? findKeys(context.redis, {own}).keys : QByteArrayList{own.key(client)}) {
            if (own.hasWindow() && own.match(key).value_or(KeyParts()).name != client)
                continue;
            batch.expectType(key, own.criteria().type);
            keys << key;
        }
    }
    context.redis.commit(batch.addEach(Command("UNLINK"), keys));
    context.emitEvent(ClientReset{client});
}

} // namespace lab::limiter
