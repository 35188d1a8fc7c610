#include "models/patterns/locks/Actions.h"
#include "models/patterns/locks/Pattern.h"

namespace lab::locks {
namespace {

using racing::RaceResult;
using racing::RaceSetup;

constexpr const char* racedLock = "lock:report";

RaceSetup immortalLock(Recipe recipe, int /*clients*/)
{
    return {.participants = {racing::participant(Acquire{{"report", "A", recipe}, 30'000, 1}),
                             racing::participant(Acquire{{"report", "B", recipe}, 30'000, 1})},
            .hazard = racing::Turn::Kind::Crash,
            .keys = {racedLock},
            .judge = [](Scope& scope, const racing::FinishedOrder&) {
                if (scope.context.redis.call("PTTL", racedLock).toInteger() == -1)
                    return RaceResult{
                        false, Tr::tr("The lock has no expiry and its holder is dead: nobody will ever get it.")};
                return RaceResult{true, Tr::tr("The lock is free, or it will expire.")};
            }};
}

/// The promise is broken if A's release deleted a key, and B had got the lock before that step.
RaceResult onlyTheOwnerReleases(Scope& /*scope*/, const racing::FinishedOrder& finish)
{
    const auto* released = std::any_cast<Count>(&finish.results.front());
    const auto* round = std::any_cast<Round>(&finish.results.back());
    const auto acquiring = std::find(finish.order.begin(), finish.order.end(), racing::Turn{.client = 1});
    const bool deletedLater =
        released != nullptr && released->value > 0
        && std::find(acquiring, finish.order.end(), racing::Turn{.client = 0}) != finish.order.end();
    if (deletedLater && round != nullptr && round->votes() > 0)
        return {false, Tr::tr("A deleted the lock that by then was B's.")};
    return {true, Tr::tr("Nobody released another client's lock.")};
}

RaceSetup stolenUnlock(Recipe recipe, int /*clients*/)
{
    return {.prepare = [](Scope& scope) { scope.context.redis.call("SET", racedLock, "token-of-A", "PX", 30'000); },
            .participants = {racing::participant(Release{{"report", "A", recipe}, "token-of-A"}, Tr::tr("releases")),
                             racing::participant(Acquire{{"report", "B", recipe}, 30'000, 1}, Tr::tr("acquires"))},
            .hazard = racing::Turn::Kind::Expiry,
            .keys = {racedLock},
            .judge = onlyTheOwnerReleases};
}

} // namespace

std::vector<racing::Race> races()
{
    return {
        {"immortal-lock", Tr::tr("A lock that never ends"),
         Tr::tr("Two clients want a lock, and one may crash at any point. The lock must expire."), immortalLock},
        {"stolen-unlock", Tr::tr("The stolen unlock"),
         Tr::tr("A's lock expires at some point while A releases it and B asks for it. Only its owner may release it."),
         stolenUnlock}};
}

} // namespace lab::locks
