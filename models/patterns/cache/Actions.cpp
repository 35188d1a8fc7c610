#include "models/patterns/cache/Actions.h"

#include "models/actions/Experiments.h"

#include <QJsonDocument>
#include <atomic>

namespace lab::cache {

QJsonValue toJson(const Answer& answer)
{
    if (answer.copy) {
        const QJsonDocument json = QJsonDocument::fromJson(*answer.copy);
        const bool isMiss = answer.copy->isEmpty() || *answer.copy == "null";
        return QJsonObject{
            {"value", json.isObject() ? json.object() : (isMiss ? QJsonValue() : lab::toJson(*answer.copy))},
            {"source", "cache"}};
    }
    return QJsonObject{{"value", lab::toJson(answer.row)}, {"source", answer.fromCache ? "cache" : "database"}};
}

QJsonValue toJson(const Change& change)
{
    return QJsonObject{{"value", toJson(change.after)}};
}

Change Update::run(Scope& scope, const Layout& layout) const
{
    ProductTable table(scope.context, scope.workspace);
    return retryOnConflict([&] {
        const Product before = requireProduct(table, id);
        Change change{before, {id, name.value_or(before.name), price.value_or(before.price)}};
        if (!write(scope.context, table, layout, change, drop ? std::optional(recipe) : std::nullopt))
            throw Failure(Failure::Kind::Conflict, Tr::tr("Product %1 keeps changing; nothing was written.").arg(id));
        return change;
    });
}

void Update::restore(Scope& scope, const Change& change, Direction direction) const
{
    ProductTable table(scope.context, scope.workspace);
    const Change step = direction == Direction::Redo ? change : Change{change.after, change.before};
    if (!write(scope.context, table, Layout(scope.settings), step, drop ? std::optional(Recipe::Safe) : std::nullopt))
        throw Failure(Failure::Kind::Conflict, Tr::tr("product %1").arg(id));
}

StampedeResult Stampede::run(Scope& scope, const Layout& layout) const
{
    requireWithin("clients", clients, 1, 64);
    layout.requireProducts();
    evict(scope.context, layout, request.id, Recipe::Safe);
    std::atomic<qint64> hits = 0;
    runConcurrently(scope.context, static_cast<int>(clients), [&](Context& own, int /*index*/) {
        ProductTable table(own, scope.workspace);
        hits += get(own, table, layout, request).fromCache ? 1 : 0;
    });
    return {clients - hits, hits};
}

Flag Overtake::run(Scope& scope, const Layout& layout) const
{
    layout.requireProducts();
    ProductTable table(scope.context, scope.workspace);
    const Product before = [&] {
        const auto quiet = scope.context.redis.gate().bookkeeping();
        return requireProduct(table, request.id);
    }();
    evict(scope.context, layout, request.id, Recipe::Safe);

    const Update update{request.id, {}, Price{before.price.cents + 100}, true, request.recipe};
    const int storing = request.recipe == Recipe::Safe ? 2 : 1; // The safe reader's first write takes the lease.
    const auto holding = scope.context.redis.gate().holding(beforeWrite(storing, [&] { scope.run(update); }));
    return {"stale", get(scope.context, table, layout, request).stored};
}

} // namespace lab::cache
