#include "models/patterns/limiter/Operations.h"

#include "models/layout/KeyCache.h"
#include "models/patterns/limiter/Naive.h"
#include "models/redis/client/Lua.h"

namespace lab::limiter {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

Decision hitSafely(Context& context, const Layout& layout, const Request& request)
{
    const bool isNumbered = layout.keys[static_cast<size_t>(request.algorithm)].hasWindow();
    const Instant now = isNumbered ? context.now() : Instant();
    const QByteArray key = layout.key(request.algorithm, request.client, now);
    const QByteArray limit = QByteArray::number(layout.limit);
    if (request.algorithm == Algorithm::Fixed) {
        const milliseconds life =
            layout.window - std::chrono::floor<milliseconds>(now.time_since_epoch()) % layout.window;
        const Reply reply = evaluate(context.redis, layout.countsUp ? "limiter/fixed-up.lua" : "limiter/fixed.lua",
                                     {{key, KeyType::String}}, {limit, QByteArray::number(life.count())});
        const milliseconds left(std::max<qint64>(1, reply[2].toInteger()));
        return {reply[0].toBool(), reply[1].toInteger(), reply[0].toBool() ? milliseconds(0) : left, left};
    }

    // With no time of its own the script asks the server, whose clock all clients share.
    const QByteArrayList arguments{limit, QByteArray::number(microseconds(layout.window).count()),
                                   request.at ? QByteArray::number(request.at->time_since_epoch().count()) : ""};
    const QByteArrayList grain =
        layout.unit == TimeUnit::Microseconds
            ? QByteArrayList()
            : QByteArrayList{QByteArray::number(perSecond(TimeUnit::Microseconds) / perSecond(layout.unit))};
    const Reply reply = request.algorithm == Algorithm::Sliding
                            ? evaluate(context.redis, "limiter/sliding.lua", {{key, KeyType::SortedSet}},
                                       arguments + QByteArrayList{context.uniqueToken()} + grain)
                            : evaluate(context.redis, "limiter/bucket.lua", {{key, KeyType::Hash}}, arguments);
    return {reply[0].toBool(), reply[1].toInteger(), microseconds(reply[2].toInteger())};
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

Decision hit(Context& context, const Layout& layout, const Request& request)
{
    constexpr std::chrono::seconds lastExactTime(9'000'000'000); // in microseconds, later ones do not fit into a score
    if (request.at && request.algorithm == Algorithm::Fixed)
        refuse(Tr::tr("at: the fixed window runs on the server's expiry, so it takes no time"));
    if (request.at && request.at->time_since_epoch() > lastExactTime)
        refuse(Tr::tr("at: must be at most %1").arg(lastExactTime.count()));

    const Decision decision =
        request.recipe == Recipe::Safe ? hitSafely(context, layout, request) : hitNaively(context, layout, request);
    if (!request.at)
        context.emitEvent(Decided{request, decision, context.now()});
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
            batch.expectType(key, own.sieve().type);
            keys << key;
        }
    }
    context.redis.commit(batch.addEach(Command("UNLINK"), keys));
    context.emitEvent(Forgotten{client});
}

} // namespace lab::limiter
