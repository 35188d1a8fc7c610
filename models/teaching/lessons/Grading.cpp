#include "models/teaching/lessons/Grading.h"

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

} // namespace lab
