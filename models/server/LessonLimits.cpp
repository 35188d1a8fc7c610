#include "models/server/LessonLimits.h"

#include "models/redis/client/TimeLimit.h"

namespace lab {

bool LessonLimits::isTimeLimited(JobQueue queue) const
{
    return m_isLesson && (queue == JobQueue::Typed || queue == JobQueue::Edits || queue == JobQueue::Bulk);
}

LessonLimits::Work LessonLimits::withTimeLimit(JobQueue queue, Work work) const
{
    if (!isTimeLimited(queue))
        return work;
    return [work = std::move(work)](Scope& scope) {
        std::any value;
        withinLimit(scope.context.redis, longestConfinedStep, [&] { value = work(scope); });
        return value;
    };
}

bool LessonLimits::overran(JobQueue queue, const Outcome& outcome) const
{
    return isTimeLimited(queue) && outcome.failure && outcome.failure->kind() == Failure::Kind::Overdue;
}

bool LessonLimits::leftScriptRunning(const Command& command, const Outcome& outcome) const
{
    return m_isLesson && command.name().startsWith("EVAL") && outcome.failure
           && outcome.failure->kind() == Failure::Kind::Cancelled;
}

ScanSource LessonLimits::scanSource(JobQueue queue, const std::shared_ptr<SharedScan>& sharedScan) const
{
    const bool fillsPane = queue == JobQueue::Scans || queue == JobQueue::Reads || queue == JobQueue::Pictures;
    return {fillsPane || !m_isLesson ? sharedScan : nullptr, fillsPane};
}

Performed LessonLimits::performReplayably(const Invocation& invocation, Scope& scope, Recording recording)
{
    if (!scope.workspace.isConfined())
        return perform(invocation, scope, recording);
    ReplayContext replayContext(scope.context, {scope.context.random.generate()});
    Scope replayable{replayContext.context(), scope.workspace};
    Performed performed = perform(invocation, replayable, recording);
    performed.inputs = replayContext.usedInputs();
    return performed;
}

} // namespace lab
