#include "models/patterns/sale/Actions.h"
#include "models/patterns/sale/Pattern.h"

namespace lab::sale {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceSetup oversell(Recipe recipe, int clients)
{
    const QByteArray key = "stock:teapot";
    RaceSetup setup{
        .prepare = [key](Scope& scope) { scope.context.redis.call("SET", key, 1); },
        .keys = {key, "{stock:teapot}:buyers"},
        .judge =
            [key](Scope& scope, const racing::FinishedOrder& finish) {
                const qint64 sold =
                    finish.count<Purchase>([](const Purchase& purchase) { return purchase.status == Status::Ok; });
                const qint64 left = scope.context.redis.call("GET", key).toInteger();
                return RaceResult{
                    sold <= 1 && left >= 0,
                    Tr::tr("There was one teapot. The clients bought %1, and the stock says %2.").arg(sold).arg(left)};
            }};
    for (int client = 0; client < clients; ++client)
        setup.participants.push_back(racing::participant(Buy{"teapot", shopperName(client), methodOf(recipe)}));
    return setup;
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"oversell", Tr::tr("The last one, sold twice"),
             Tr::tr("One teapot is left, and each client tries to buy it. Only one may get it."), oversell,
             racing::mostIdenticalClients}};
}

} // namespace lab::sale
