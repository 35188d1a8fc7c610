#include "models/patterns/cache/Operations.h"

#include "models/base/Bytes.h"
#include "models/redis/client/Lua.h"

namespace lab::cache {
namespace {

using namespace std::chrono_literals;

std::optional<Row> cachedRow(Context& context, const QByteArray& key)
{
    const Reply cached = context.redis.call("GET", key);
    if (cached.isNil())
        return std::nullopt;
    std::optional<Row> row = decode(cached.toBytes());
    if (!row)
        refuse(Tr::tr("%1 does not hold a product as JSON. Evict it, and it will be fetched again.")
                   .arg(toShortText(key)));
    return row;
}

/// Returns the ttl, give or take a tenth, so that keys which were filled together do not expire together.
qint64 millisecondsToLive(Context& context, const Layout& layout, const Row& row)
{
    const qint64 usual = 1000 * (row ? layout.ttl : std::min<std::chrono::seconds>(layout.ttl, 5s)).count();
    return usual + context.random.bounded(-usual / 10, usual / 10);
}

/// Takes the lease, which is the right to fill a key. Returns its token, or nothing if another client has it.
std::optional<QByteArray> takeLease(Context& context, const Layout& layout, qint64 id)
{
    QByteArray token = context.uniqueToken();
    if (context.redis.call("SET", layout.leaseKey(id), token, "NX", "PX", (layout.delay + 5s).count()).isNil())
        return std::nullopt;
    return token;
}

void returnLease(Context& context, const Layout& layout, qint64 id, const std::optional<QByteArray>& lease)
{
    if (lease)
        evaluate(context.redis, "delete-if-mine.lua", {{layout.leaseKey(id)}}, {*lease});
}

Answer fetch(Context& context, ProductTable& table, const Layout& layout, const Request& request,
             const std::optional<QByteArray>& lease)
{
    Answer answer{request.id};
    try {
        answer.row = table.find(request.id);
    } catch (const Failure&) {
        returnLease(context, layout, request.id, lease);
        throw;
    }
    context.sleep(layout.delay);

    const QByteArray key = layout.rowKey(request.id);
    const QByteArray ttl = QByteArray::number(millisecondsToLive(context, layout, answer.row));
    if (request.recipe == Recipe::Naive) {
        answer.stored = !context.redis.call("SET", key, encode(answer.row), "PX", ttl).isNil();
        returnLease(context, layout, request.id, lease);
    } else if (lease) {
        answer.stored = evaluate(context.redis, "cache/fill.lua", {{key}, {layout.leaseKey(request.id)}},
                                 {*lease, encode(answer.row), ttl})
                            .toBool();
    }
    return answer;
}

Answer serve(Context& context, ProductTable& table, const Layout& layout, const Request& request)
{
    const QByteArray key = layout.rowKey(request.id);
    const Instant impatient = context.now() + layout.delay + 6s;
    std::optional<QByteArray> lease;
    for (;;) {
        // With the lock this looks once more, as the row may have arrived just before the lease was free.
        if (const std::optional<Row> row = cachedRow(context, key)) {
            returnLease(context, layout, request.id, lease);
            return {request.id, *row, true};
        }
        if (!lease && (request.lock || request.recipe == Recipe::Safe)) {
            lease = takeLease(context, layout, request.id);
            if (request.lock && lease)
                continue;
        }
        if (lease || !request.lock || context.now() > impatient)
            return fetch(context, table, layout, request, lease);
        context.sleep(10ms + layout.delay / 4);
    }
}

void requireStrings(Context& context, const Layout& layout, qint64 id)
{
    const auto quiet = context.redis.gate().bookkeeping();
    context.redis.pipeline({Command("STRLEN", layout.rowKey(id)), Command("STRLEN", layout.leaseKey(id))});
}

void drop(Context& context, const Layout& layout, qint64 id, Recipe recipe)
{
    if (recipe == Recipe::Safe)
        context.redis.call("DEL", layout.rowKey(id), layout.leaseKey(id));
    else
        context.redis.call("DEL", layout.rowKey(id));
}

} // namespace

void Layout::requireProducts() const
{
    if (!holdsProducts)
        refuse(Tr::tr("This needs the database behind the cache, which only the application has. A copy can be read "
                      "and evicted."));
}

Answer get(Context& context, ProductTable& table, const Layout& layout, const Request& request)
{
    if (!layout.holdsProducts) {
        const std::optional<QByteArray> copy = context.redis.call("GET", layout.rowKey(request.id)).toOptional();
        if (!copy)
            layout.requireProducts();
        return {.id = request.id, .fromCache = true, .copy = copy};
    }
    const Instant start = context.now();
    Answer answer = serve(context, table, layout, request);
    answer.at = context.now();
    answer.taken = answer.at - start;
    context.emitEvent(answer);
    return answer;
}

void dropIfOurs(Context& context, const Layout& layout, qint64 id, Recipe recipe)
{
    requireStrings(context, layout, id);
    drop(context, layout, id, recipe);
}

bool write(Context& context, ProductTable& table, const Layout& layout, const Change& change,
           std::optional<Recipe> dropping)
{
    layout.requireProducts();
    const qint64 id = change.after.id;
    if (dropping)
        requireStrings(context, layout, id);
    if (!table.replace(change.before, change.after))
        return false;
    if (dropping)
        drop(context, layout, id, *dropping);
    context.emitEvent(Written{id, dropping.has_value()});
    return true;
}

Product existing(ProductTable& table, qint64 id)
{
    const Row row = table.find(id);
    if (!row)
        refuse(Tr::tr("id: there is no product %1").arg(id));
    return *row;
}

} // namespace lab::cache
