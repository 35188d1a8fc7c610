#include "models/teaching/lessons/Verifying.h"

#include "models/base/Tr.h"
#include "models/redis/client/TimeLimit.h"
#include "models/teaching/goals/Goals.h"

namespace lab {

namespace {

void runChecked(const LessonLine& line, const ReplayInputs& inputs, Scope& scope, Recording recording)
{
    ReplayContext replayContext(scope.context, inputs);
    const StepOutcome outcome = namingLine(
        line.number, [&] { return runLine(line.step, replayContext.context(), scope.workspace, recording); });
    scope.context.redis.gate().takeTrace();
    if (const QString complaint = line.complaintAbout(outcome); !complaint.isEmpty())
        refuse(atLine(line.number, complaint));
}

void runOpening(const Lesson& lesson, size_t step, Scope& scope)
{
    size_t ordinal = 0;
    for (const LessonLines& lines : {lesson.steps[step].setup, lesson.steps[step].runLines()}) {
        for (const LessonLine& line : lines)
            runChecked(line, lessonInputs(step, ordinal++), scope, Recording::Off);
        scope.context.redis.hangUp();
    }
    scope.workspace.history().clear();
}

void verifyStep(const Lesson& lesson, size_t index, Scope& scope)
{
    const LessonStep& step = lesson.steps[index];
    runOpening(lesson, index, scope);
    if (!step.goal.empty() && firstUnmet(judge(step.goal, scope)) == nullptr)
        refuse(atLine(step.goal.front().number,
                      Tr::tr("the goal of \"%1\" holds before its solution has run").arg(step.title)));
    if (!step.goal.empty() && step.solution.empty())
        refuse(atLine(step.goal.front().number,
                      Tr::tr("the goal of \"%1\" has no solution to prove it by").arg(step.title)));

    for (const LessonLine& line : step.solution)
        runChecked(line, {QRandomGenerator::global()->generate()}, scope, Recording::GoAheadIfTooLarge);
    scope.context.redis.hangUp();
    const GoalResults after = judge(step.goal, scope);
    if (const GoalLineResult* unmet = firstUnmet(after))
        refuse(atLine(unmet->line, Tr::tr("after the solution of \"%1\", %2").arg(step.title, unmet->complaint)));
}

} // namespace

void verify(const Lesson& lesson, Scope& scope)
{
    withinLimit(scope.context.redis, Lesson::longestRun, [&] {
        for (size_t index = 0; index < lesson.steps.size(); ++index) {
            scope.context.progress(static_cast<qint64>(index), std::ssize(lesson.steps));
            verifyStep(lesson, index, scope);
        }
    });
}

} // namespace lab
