#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patterns/limiter/Operations.h"
#include "models/patterns/limiter/Pattern.h"

namespace lab::limiter {

using namespace doctor;

namespace {

void checkWindowsEnd(CheckContext& check, const CheckedKeys& checkedKeys)
{
    checkExpiries(check, checkedKeys, std::chrono::seconds(check.count("limiter.window")));
}

void checkCounts(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const auto startOf = [](const QByteArray& key) { return Command("GETRANGE", key, 0, 20); };
    const auto isCount = [](const Reply& value) { return QByteArray::number(value.toInteger()) == value.toBytes(); };
    checkWindowsEnd(check, keysWhoseReply(check, withoutExpiry(checkedKeys), startOf, isCount));
}

void checkBuckets(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const auto hasTokens = [](const QByteArray& key) { return Command("HEXISTS", key, "tokens"); };
    checkWindowsEnd(check, keysWhoseReply(check, withoutExpiry(checkedKeys), hasTokens,
                                          [](const Reply& has) { return has.toBool(); }));
}

/// The safe recipe prunes on each request and lets the key expire a window later, so old entries are in order for so
/// long. Its clock need not be this one, so they are judged by the newest.
void checkPruned(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const qint64 window = check.count("limiter.window");
    const TimeUnit usualUnit = ValueSyntax<TimeUnit>::parse(check.value("limiter.unit"));
    Commands reads;
    for (const CheckedKey& checkedKey : checkedKeys)
        reads.insert(reads.end(),
                     {Command("ZRANGE", checkedKey.key, 0, 0, "WITHSCORES"),
                      Command("ZREVRANGE", checkedKey.key, 0, 0, "WITHSCORES"), Command("TTL", checkedKey.key)});
    const Replies replies = check.ask(reads);
    for (size_t index = 0; index < replies.size(); index += 3) {
        const double oldest = Score::fromReply(replies[index][1].toBytes()).value;
        const double newest = Score::fromReply(replies[index + 1][1].toBytes()).value;
        const qint64 ttl = replies[index + 2].toInteger();
        const bool endsInTime = ttl >= 0 && ttl <= 2 * window;
        const bool isNaive = Score::fromReply(replies[index + 1][0].toBytes()).value == newest;
        const TimeUnit unit =
            endsInTime && !isNaive ? usualUnit : unitOfTime(newest).value_or(isNaive ? TimeUnit::Seconds : usualUnit);
        const double end =
            endsInTime ? newest : std::max(newest, static_cast<double>(countOf(check.context().now(), unit)));
        const double start = end - static_cast<double>(window * perSecond(unit));
        if (replies[index].elements().empty() || !std::isfinite(start)
            || oldest >= start - static_cast<double>(perSecond(unit)))
            continue;
        const QByteArray key = reads[index].key();
        const QByteArray cut = Score{start}.toBytes();
        check.report(
            {"unpruned",
             key,
             Tr::tr("%1 keeps requests from before its window of %2 s.").arg(toShortText(key), grouped(window)),
             Batch().expect(reads[index], replies[index]),
             {{Tr::tr("Remove the old requests"), Batch().add("ZREMRANGEBYSCORE", key, "-inf", cut)}}});
    }
}

QByteArray someClient(Scope& scope)
{
    return "203.0.113." + QByteArray::number(scope.context.random.bounded(1, 255));
}

Batch plantImmortalWindow(Scope& scope)
{
    return Batch().add("SET", Layout(scope.settings).key(Algorithm::Fixed, someClient(scope)), -1);
}

Batch plantUnpruned(Scope& scope)
{
    constexpr qint64 requests = 40;
    const Layout layout(scope.settings);
    const QByteArray key = layout.key(Algorithm::Sliding, someClient(scope));
    Batch batch;
    for (qint64 number = 0; number < requests; ++number)
        batch.add("ZADD", key, countOf(scope.context.now() - number * layout.window, layout.unit),
                  scope.context.uniqueToken());
    return batch.add("EXPIRE", key, 86'400);
}

} // namespace

Checks checks()
{
    return {{{"limiter.fixed", checkCounts},
             {"limiter.sliding", checkWindowsEnd},
             {"limiter.sliding", checkPruned},
             {"limiter.bucket", checkBuckets}},
            {{noExpiryKind, Tr::tr("Limiter with no expiry"),
              Tr::tr("A fixed window never ends, so its client is refused for ever, or never again. Any other key "
                     "stays when its client has long gone."),
              Tr::tr("The key expired between GET and DECR, or the client stopped between INCR and EXPIRE."),
              "immortal-limit", plantImmortalWindow},
             {"unpruned",
              Tr::tr("Unpruned window"),
              Tr::tr("The key grows with each request. Where ZCARD counts them, its client is soon refused for ever."),
              Tr::tr("ZADD is not accompanied by ZREMRANGEBYSCORE."),
              {},
              plantUnpruned}}};
}

} // namespace lab::limiter
