#include "models/patterns/cache/Actions.h"
#include "models/patterns/cache/Pattern.h"

namespace lab::cache {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

struct Prices {
    Price stored;
    std::optional<Price> cached;
};

Prices pricesOf(Scope& scope)
{
    ProductTable table(scope.context, scope.workspace);
    const Row copy =
        decode(scope.context.redis.call("GET", Layout(scope.settings).rowKey(1)).toBytes()).value_or(Row());
    return {requireProduct(table, 1).price, copy ? std::optional(copy->price) : std::nullopt};
}

RaceSetup staleCache(Recipe recipe, int /*clients*/)
{
    return {.prepare =
                [](Scope& scope) {
                    scope.workspace.set("cache.delay", "0");
                    scope.run(Update{1, {}, Price{1000}});
                },
            .participants = {racing::participant(Get{{1, recipe}}, Tr::tr("the reader")),
                             racing::participant(Update{1, {}, Price{2000}, true, recipe}, Tr::tr("the writer"))},
            .keys = {"cache:product:1"},
            .describeState =
                [](Scope& scope) {
                    const Prices prices = pricesOf(scope);
                    return Tr::tr("cache: %1\ndatabase: %2")
                        .arg(prices.cached ? prices.cached->toText() : "(nil)", prices.stored.toText());
                },
            .judge =
                [](Scope& scope, const racing::FinishedOrder&) {
                    const Prices prices = pricesOf(scope);
                    if (!prices.cached)
                        return RaceResult{true, Tr::tr("The cache is empty, so the next reader gets the right price.")};
                    return RaceResult{*prices.cached == prices.stored,
                                      Tr::tr("The cache says %1, and the database %2.")
                                          .arg(prices.cached->toText(), prices.stored.toText())};
                }};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"stale-cache", Tr::tr("The stale cache"),
             Tr::tr("A reader misses while a writer raises the price. The cache must end right, or empty."),
             staleCache}};
}

} // namespace lab::cache
