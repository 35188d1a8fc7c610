#include "models/patterns/limiter/Naive.h"

#include "models/base/Bytes.h"

namespace lab::limiter {
namespace {

qint64 numberIn(const Reply& reply, qint64 ifNil, const QByteArray& key)
{
    bool isNumber = reply.isNil();
    const qint64 number = isNumber ? ifNil : reply.toBytes().toLongLong(&isNumber);
    if (!isNumber)
        refuse(Tr::tr("%1 does not hold the number that this recipe keeps there.").arg(toShortText(key)));
    return number;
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

/// Two clients can both take the last token, as each reads the bucket before either writes it.
Decision naiveBucket(Context& context, const Layout& layout, const QByteArray& key, Instant time)
{
    const qint64 now = time.time_since_epoch().count();
    const qint64 window = std::chrono::microseconds(layout.window).count();
    const Reply stored = context.redis.call("HMGET", key, "tokens", "part", "at");
    const qint64 at = std::clamp(numberIn(stored[2], now, key), now - window, now);
    const qint64 parts =
        std::min(layout.limit * window,
                 std::clamp<qint64>(numberIn(stored[0], layout.limit, key), 0, layout.limit) * window
                     + std::clamp<qint64>(numberIn(stored[1], 0, key), 0, window) + (now - at) * layout.limit);
    if (parts < window)
        return {false, 0, std::chrono::microseconds((window - parts + layout.limit - 1) / layout.limit)};
    context.redis.call("HSET", key, "tokens", parts / window - 1, "part", parts % window, "at", now);
    context.redis.call("EXPIRE", key, layout.window.count());
    return {true, parts / window - 1};
}

} // namespace

Decision hitNaively(Context& context, const Layout& layout, const Request& request)
{
    layout.requireTextbook();
    const QByteArray key = layout.key(request.algorithm, request.client);
    if (request.algorithm == Algorithm::Fixed)
        return naiveFixed(context, layout, key);
    return (request.algorithm == Algorithm::Sliding ? naiveSliding : naiveBucket)(context, layout, key,
                                                                                  request.at.value_or(context.now()));
}

} // namespace lab::limiter
