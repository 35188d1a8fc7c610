#include "models/teaching/goals/Goals.h"

#include "models/teaching/snapshots/Snapshot.h"
#include "models/teaching/goals/ScratchServer.h"

namespace lab {

namespace {

Judged judgedBy(const Line& line, const Given& given)
{
    const QString complaint = line.complaintAbout(given);
    return {complaint.isEmpty(), line.expected->relevantPart(given), complaint, line.number};
}

/// Nothing as soon as a line turns out to need more than reading.
std::optional<Judgement> judgeByReading(const Lines& goal, Scope& scope)
{
    Client reader(scope.context.redis.endpoint(), Client::Access::ReadOnly);
    reader.setCancellation(scope.context.redis.cancellation());
    Context context{reader};
    Judgement judgement;
    for (const Line& line : goal) {
        if (line.step.contains("layout.")) // it writes to the workspace, and not through the gate
            return std::nullopt;
        const Given given = namingLine(line.number, [&] { return runLine(line.step, context, scope.workspace); });
        if (given.failure() != nullptr && given.failure()->kind() == Failure::Kind::Denied)
            return std::nullopt;
        judgement.push_back(judgedBy(line, given));
    }
    return judgement;
}

Judgement judgeOnCopy(const Lines& goal, Scope& scope)
{
    ScratchServer scratch(scope.context.redis.cancellation());
    Scope copy = scratch.scope();
    copy.workspace.setSettings(scope.workspace.settings());
    Snapshot::take(scope).restore(copy);
    Judgement judgement;
    for (const Line& line : goal) {
        const auto run = [&] { return runLine(line.step, copy.context, copy.workspace); };
        judgement.push_back(judgedBy(line, namingLine(line.number, [&] { return besideTheServer(run); })));
    }
    return judgement;
}

} // namespace

Judgement judge(const Lines& goal, Scope& scope)
{
    std::optional<Judgement> judgement = judgeByReading(goal, scope);
    return judgement ? *std::move(judgement) : judgeOnCopy(goal, scope);
}

const Judged* firstUnmet(const Judgement& judgement)
{
    const auto unmet = std::find_if(judgement.begin(), judgement.end(), [](const Judged& each) { return !each.holds; });
    return unmet == judgement.end() ? nullptr : &*unmet;
}

} // namespace lab
