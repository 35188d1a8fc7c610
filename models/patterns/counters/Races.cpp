#include "models/patterns/counters/Actions.h"
#include "models/patterns/counters/Pattern.h"

namespace lab::counters {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceSetup lostUpdate(Recipe recipe, int clients)
{
    const QByteArray key = "counter:views";
    return {.prepare = [key](Scope& scope) { scope.context.redis.call("SET", key, 0); },
            .participants = {static_cast<size_t>(clients), racing::participant(Add{"views", {1}, recipe})},
            .keys = {key},
            .judge =
                [key](Scope& scope, const racing::FinishedOrder& finish) {
                    const qint64 added = finish.count<Amount>([](Amount) { return true; });
                    const qint64 value = scope.context.redis.call("GET", key).toInteger();
                    return RaceResult{value == added,
                                      Tr::tr("The clients added %1, and the counter says %2.").arg(added).arg(value)};
                }};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"lost-update", Tr::tr("The lost update"),
             Tr::tr("Each client adds 1 to a counter. No addition may be lost."), lostUpdate,
             racing::mostIdenticalClients}};
}

} // namespace lab::counters
