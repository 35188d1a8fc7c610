#include "models/patterns/limiter/Operations.h"

#include "models/patterns/limiter/Naive.h"
#include "models/redis/Lua.h"

namespace lab::limiter {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

Decision hitSafely(Context& context, const Layout& layout, const Request& request)
{
    const QByteArray key = layout.key(request.algorithm, request.client);
    const QByteArray limit = QByteArray::number(layout.limit);
    if (request.algorithm == Algorithm::Fixed) {
        const Reply reply = evaluate(context.redis, "limiter/fixed.lua", {{key, KeyType::String}},
                                     {limit, QByteArray::number(milliseconds(layout.window).count())});
        const milliseconds left(std::max<qint64>(1, reply[2].toInteger()));
        return {reply[0].toBool(), reply[1].toInteger(), reply[0].toBool() ? milliseconds(0) : left, left};
    }

    // With no time of its own the script asks the server, whose clock all clients share.
    const QByteArrayList arguments{limit, QByteArray::number(microseconds(layout.window).count()),
                                   request.at ? QByteArray::number(request.at->time_since_epoch().count()) : ""};
    const Reply reply = request.algorithm == Algorithm::Sliding
                            ? evaluate(context.redis, "limiter/sliding.lua", {{key, KeyType::SortedSet}},
                                       arguments + QByteArrayList{context.uniqueToken()})
                            : evaluate(context.redis, "limiter/bucket.lua", {{key, KeyType::Hash}}, arguments);
    return {reply[0].toBool(), reply[1].toInteger(), microseconds(reply[2].toInteger())};
}

} // namespace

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
        context.witness(Decided{request, decision, context.now()});
    return decision;
}

void reset(Context& context, const Layout& layout, const QByteArray& client)
{
    const QByteArrayList keys = layout.keysOf(client);
    context.redis.commit(Batch()
                             .expectType(keys[0], KeyType::String)
                             .expectType(keys[1], KeyType::SortedSet)
                             .expectType(keys[2], KeyType::Hash)
                             .add("UNLINK", keys));
    context.witness(Forgotten{client});
}

} // namespace lab::limiter
