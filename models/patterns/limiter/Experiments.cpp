#include "models/patterns/limiter/Experiments.h"

#include "models/patternkit/data/Expiry.h"
#include "models/redis/client/Collections.h"
#include "models/redis/client/Lua.h"

namespace lab::limiter {
namespace {

using namespace std::chrono_literals;

/// Returns the number of a fixed-window request's last write: the naive one has SET and DECR, the safe one a script.
int lastWriteOf(Recipe recipe)
{
    return recipe == Recipe::Naive ? 2 : 1;
}

std::chrono::milliseconds fixedWindowLeft(Context& context, const Layout& layout, const QByteArray& client)
{
    const auto quiet = context.redis.gate().bookkeeping();
    return std::chrono::milliseconds(context.redis.call("PTTL", layout.key(Algorithm::Fixed, client)).toInteger());
}

void ageClient(Context& context, const Layout& layout, const QByteArray& client, std::chrono::milliseconds by)
{
    const auto quiet = context.redis.gate().bookkeeping();
    age(context, layout.keysOf(client), by);
    context.emitEvent(ClientAged{client, by});
}

} // namespace

void age(Context& context, const QByteArrayList& keys, std::chrono::milliseconds by)
{
    const QByteArray microseconds = QByteArray::number(std::chrono::microseconds(by).count());
    for (const QByteArrayList& group : groupsForScripts(context.redis, keys))
        context.redis.pipeline({luaCall("limiter/skip-ahead.lua", group, {microseconds}), shortenExpiries(group, by)});
}

AllowedCounts compare(Context& context, const Layout& layout, const QByteArray& client, qint64 count,
                      std::chrono::microseconds pause, Recipe recipe)
{
    AllowedCounts allowed;
    std::optional<Failure> wrongKey; // A key of the wrong type does not stop the other algorithms.
    for (qint64 number = 0; number < count; ++number) {
        if (number > 0)
            context.sleep(pause);
        for (const Algorithm algorithm : layout.used()) {
            try {
                allowed.counts[static_cast<size_t>(algorithm)] +=
                    hit(context, layout, {client, algorithm, recipe}).allowed ? 1 : 0;
            } catch (const Failure& failure) {
                if (failure.kind() != Failure::Kind::WrongType)
                    throw;
                wrongKey = failure;
            }
        }
    }
    if (wrongKey)
        throw Failure(*wrongKey);
    return allowed;
}

AllowedCounts burstAcrossTheEdge(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe)
{
    constexpr qint64 mostLimit = 300;
    if (layout.limit > mostLimit)
        refuse(Tr::tr("This needs a limit of at most %1, so that a burst fits into a moment.").arg(mostLimit));
    const std::chrono::microseconds pause = 150'000us / layout.limit;

    layout.requireTextbook();
    reset(context, layout, client);
    compare(context, layout, client, 1, {}, recipe);
    ageClient(context, layout, client, layout.window - 700ms);
    const AllowedCounts before = compare(context, layout, client, layout.limit, pause, recipe);
    context.sleep(std::clamp(fixedWindowLeft(context, layout, client), 0ms, 700ms) + 20ms);
    AllowedCounts both = compare(context, layout, client, layout.limit, pause, recipe);
    for (size_t index = 0; index < algorithms.size(); ++index)
        both.counts[index] += before.counts[index];
    return both;
}

qint64 fightForTheLast(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe)
{
    layout.requireTextbook();
    reset(context, layout, client);
    context.redis.call("SET", layout.key(Algorithm::Fixed, client), 1, "EX", layout.window.count());
    qint64 allowed = 0;
    const auto request = [&] {
        if (hit(context, layout, {client, Algorithm::Fixed, recipe}).allowed)
            ++allowed;
    };
    const auto holding = context.redis.gate().holding(beforeWrite(lastWriteOf(recipe), request));
    request();
    return allowed;
}

bool expireMidway(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe)
{
    const ClientRequest request{client, Algorithm::Fixed, recipe};
    layout.requireTextbook();
    reset(context, layout, client);
    hit(context, layout, request);
    const auto holding = context.redis.gate().holding(
        beforeWrite(lastWriteOf(recipe), [&] { ageClient(context, layout, client, layout.window); }));
    return !hit(context, layout, request).windowLeft;
}

} // namespace lab::limiter
