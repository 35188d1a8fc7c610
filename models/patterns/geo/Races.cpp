#include "models/patterns/geo/Actions.h"
#include "models/patterns/geo/Pattern.h"

namespace lab::geo {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceSetup sameDriver(Recipe recipe, int clients)
{
    const QByteArray key = "geo:drivers";
    const TakeNearest take{"drivers", {2.35}, {48.86}, {3000}, recipe};
    return {.prepare =
                [key](Scope& scope) {
                    scope.context.redis.call("GEOADD", key, "2.351", "48.86", "ann", "2.36", "48.86", "bob");
                },
            .participants = {static_cast<size_t>(clients), racing::participant(take)},
            .keys = {key},
            .judge =
                [](Scope&, const racing::FinishedOrder& finish) {
                    const qint64 riders = finish.count<Taken>([](const Taken& taken) { return taken.member == "ann"; });
                    return RaceResult{riders <= 1,
                                      counted(riders, Tr::tr("One rider got ann."), Tr::tr("%1 riders wait for ann."))};
                }};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"same-driver", Tr::tr("One driver, two riders"),
             Tr::tr("Each rider takes the nearest free driver. No driver may get two riders."), sameDriver}};
}

} // namespace lab::geo
