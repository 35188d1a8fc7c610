#include "models/patterns/limiter/Actions.h"
#include "models/patterns/limiter/Pattern.h"

namespace lab::limiter {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

constexpr const char* racedKey = "rate-limiter:ann";

RaceSetup requests(Recipe recipe, int clients, int left)
{
    return {.prepare = [left](Scope& scope) { scope.context.redis.call("SET", racedKey, left, "EX", 10); },
            .participants = {static_cast<size_t>(clients), racing::participant(Hit{{"ann", Algorithm::Fixed, recipe}})},
            .keys = {racedKey}};
}

RaceSetup overshoot(Recipe recipe, int clients)
{
    RaceSetup raceSetup = requests(recipe, clients, 1);
    raceSetup.judge = [](Scope&, const racing::FinishedOrder& finish) {
        const qint64 allowed = finish.count<Decision>([](const Decision& decision) { return decision.allowed; });
        if (finish.count(racing::Turn::Kind::Expiry) > 0)
            return RaceResult{true,
                              Tr::tr("The window ended, so more requests were free: %1 got through.").arg(allowed)};
        return RaceResult{allowed <= 1, Tr::tr("One request was left, and %1 got through.").arg(allowed)};
    };
    return raceSetup;
}

RaceSetup immortalLimit(Recipe recipe, int clients)
{
    RaceSetup raceSetup = requests(recipe, clients, 5);
    raceSetup.hazard = racing::Turn::Kind::Expiry;
    raceSetup.judge = [](Scope& scope, const racing::FinishedOrder&) {
        if (scope.context.redis.call("PTTL", racedKey).toInteger() == -1)
            return RaceResult{false, Tr::tr("The key is below 0 and has no expiry, so it will never limit again.")};
        return RaceResult{true, Tr::tr("The key is gone, or it will expire.")};
    };
    return raceSetup;
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"limiter-overshoot", Tr::tr("One request too many"),
             Tr::tr("One request is left in the window, and each client asks. Only one may be allowed."), overshoot,
             racing::mostIdenticalClients},
            {"immortal-limit", Tr::tr("A limit that never ends"),
             Tr::tr("The window ends while two requests are under way. The key must never lack an expiry."),
             immortalLimit}};
}

} // namespace lab::limiter
