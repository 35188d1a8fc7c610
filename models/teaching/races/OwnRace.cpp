#include "models/teaching/races/OwnRace.h"

#include "models/teaching/goals/Goals.h"
#include "models/teaching/orders/PlayedOrder.h"
#include "models/teaching/orders/RaceLines.h"

namespace lab::racing {

RaceSetup OwnRace::raceSetup() const
{
    RaceSetup made{.hazard = turnKindOf(hazard)};
    made.prepare = [lines = parseRaceLines(Tr::tr("Set-up"), setup)](Scope& scope) { runRaceSetup(lines, scope); };
    for (size_t index = 0; index < lanes.size(); ++index) {
        const QString client = Tr::tr("Client %1").arg(letterOf(static_cast<int>(index)));
        const LessonLines lines = parseRaceLines(client, lanes.at(index));
        if (lines.empty() && index < 2)
            refuse(Tr::tr("%1 has no command. A race takes at least two clients.").arg(client));
        if (!lines.empty()) {
            made.participants.push_back({{}, [lines](Scope& scope) {
                                             runRaceLines(lines, scope);
                                             return std::any();
                                         }});
        }
    }
    made.judge = [promise = parseRaceGoal(goal)](Scope& scope, const FinishedOrder& /*finish*/) {
        const GoalResults goalResults = judge(promise, scope);
        const GoalLineResult* unmet = firstUnmet(goalResults);
        return unmet != nullptr ? RaceResult{false, unmet->complaint} : RaceResult{true, Tr::tr("The goal holds.")};
    };
    return made;
}

} // namespace lab::racing
