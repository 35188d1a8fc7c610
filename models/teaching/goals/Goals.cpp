#include "models/teaching/goals/Goals.h"

#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/snapshots/Snapshot.h"

namespace lab {

namespace {

GoalLineResult resultOfGoalLine(const LessonLine& line, const StepOutcome& outcome)
{
    const QString complaint = line.complaintAbout(outcome);
    return {complaint.isEmpty(), line.expected->relevantPart(outcome), complaint, line.number};
}

/// Checks a goal on a read-only connection. Returns nothing as soon as a line needs more than reading.
std::optional<GoalResults> judgeByReading(const LessonLines& goal, Scope& scope)
{
    Client reader(scope.context.redis.endpoint(), Client::Access::ReadOnly);
    reader.setCancellation(scope.context.redis.cancellation());
    Context context{reader};
    GoalResults goalResults;
    for (const LessonLine& line : goal) {
        if (line.step.contains("layout.")) // It writes to the workspace, and not through the gate.
            return std::nullopt;
        const StepOutcome outcome =
            namingLine(line.number, [&] { return runLine(line.step, context, scope.workspace); });
        if (outcome.failure() != nullptr && outcome.failure()->kind() == Failure::Kind::Denied)
            return std::nullopt;
        goalResults.push_back(resultOfGoalLine(line, outcome));
    }
    return goalResults;
}

GoalResults judgeOnCopy(const LessonLines& goal, Scope& scope)
{
    ScratchServer scratch(scope.context.redis.cancellation());
    Scope copy = scratch.scope();
    copy.workspace.setSettings(scope.workspace.settings());
    Snapshot::take(scope).restore(copy);
    GoalResults goalResults;
    for (const LessonLine& line : goal) {
        const auto run = [&] { return runLine(line.step, copy.context, copy.workspace); };
        goalResults.push_back(resultOfGoalLine(line, namingLine(line.number, [&] { return outsideOpenServer(run); })));
    }
    return goalResults;
}

} // namespace

GoalResults judge(const LessonLines& goal, Scope& scope)
{
    std::optional<GoalResults> goalResults = judgeByReading(goal, scope);
    return goalResults ? *std::move(goalResults) : judgeOnCopy(goal, scope);
}

const GoalLineResult* firstUnmet(const GoalResults& goalResults)
{
    const auto unmet =
        std::find_if(goalResults.begin(), goalResults.end(), [](const GoalLineResult& each) { return !each.holds; });
    return unmet == goalResults.end() ? nullptr : &*unmet;
}

} // namespace lab
