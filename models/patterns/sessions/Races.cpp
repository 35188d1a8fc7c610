#include "models/patterns/sessions/Actions.h"
#include "models/patterns/sessions/Pattern.h"

namespace lab::sessions {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

bool isLoggedIn(Scope& scope)
{
    const Layout layout(scope.settings);
    return check(scope.context, layout, "t1") && !scope.context.redis.call("ZSCORE", layout.recent, "t1").isNil();
}

RaceSetup cleanerLogout(Recipe recipe, int /*clients*/)
{
    const auto at = [](int seconds) { return Instant(std::chrono::seconds(seconds)); };
    return {.prepare =
                [at](Scope& scope) {
                    touch(scope.context, Layout(scope.settings), {"t1", "ann", {}, at(100)});
                    touch(scope.context, Layout(scope.settings), {"t2", "bob", {}, at(200)});
                },
            .participants = {racing::participant(Clean{1, recipe}, Tr::tr("the cleaner")),
                             racing::participant(Touch{"t1", "ann", {}, at(300), recipe}, Tr::tr("ann returns"))},
            .keys = {"login:", "recent:"},
            .judge =
                [](Scope& scope, const racing::FinishedOrder& finish) {
                    if (std::find(finish.order.begin(), finish.order.end(), racing::Turn{racing::Turn::Kind::Crash, 1})
                        != finish.order.end())
                        return RaceResult{true, Tr::tr("Ann's request never finished, so nothing was promised.")};
                    return isLoggedIn(scope)
                               ? RaceResult{true, Tr::tr("Ann came back, and is logged in.")}
                               : RaceResult{false,
                                            Tr::tr("Ann came back, and the cleaner took her session all the same.")};
                }};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"cleaner-logout", Tr::tr("Logged out by the cleaner"),
             Tr::tr("Ann has the oldest session, t1, and returns while the cleaner runs. She must stay logged in."),
             cleanerLogout}};
}

} // namespace lab::sessions
