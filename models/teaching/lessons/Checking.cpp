#include "models/teaching/lessons/Checking.h"

#include "models/base/Tr.h"
#include "models/redis/client/TimeLimit.h"
#include "models/teaching/goals/Goals.h"
#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/lessons/Answers.h"
#include "models/teaching/lessons/Replay.h"

namespace lab {

namespace {

/// Replays up to the attempt's step. A line that has to be stopped, or brings the server down, is left out.
ReplayPosition reach(Replay& replay, const Attempt& attempt, ScratchServer& scratch)
{
    for (Scope scope = scratch.scope();; scratch.restart()) {
        try {
            return replay.seek(scope, attempt, Moment());
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Overdue)
                throw;
        }
    }
}

void gradeSteps(const Lesson& lesson, Answers answers, ScratchServer& scratch, Grade& result)
{
    Replay replay(lesson);
    for (size_t& step = answers.attempt.step; step < lesson.steps.size(); ++step) {
        const ReplayPosition reached = reach(replay, answers.attempt, scratch);
        for (const QString& problem : reached.problems)
            result.problems << Tr::tr("in the lesson, %1").arg(problem);
        for (auto failed = reached.failedMoves.begin(); failed != reached.failedMoves.end(); ++failed)
            result.problems << atLine(answers.lines[step][failed.key()], *failed);
        Scope scope = scratch.scope();
        if (!lesson.steps[step].goal.empty())
            result.passed.push_back(firstUnmet(judge(lesson.steps[step].goal, scope)) == nullptr);
    }
}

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

Grade grade(const Lesson& lesson, const std::function<QByteArrayList()>& read, const Cancellation& cancellation)
{
    constexpr qsizetype mostProblems = 10;
    ScratchServer scratch(cancellation);
    Grade result;
    try {
        const Answers answers = readAnswers(lesson, read());
        result.problems = answers.problems;
        withinLimit(scratch.scope().context.redis, Lesson::longestRun,
                    [&] { gradeSteps(lesson, answers, scratch, result); });
    } catch (const Failure& failure) {
        cancellation.check();
        result.problems.prepend(failure.message());
    }
    result.passed.resize(static_cast<size_t>(lesson.goalCount()));
    result.problems = result.problems.mid(0, mostProblems);
    return result;
}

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
