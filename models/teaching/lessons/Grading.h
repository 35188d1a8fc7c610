#pragma once

#include "models/teaching/lessons/Answers.h"
#include "models/teaching/lessons/ProgramVerdict.h"

namespace lab {

enum class Mark { Pass, Fail, NotRun };

template <>
struct ValueSyntax<Mark> : ChoiceSyntax<Mark> {
    static constexpr const char* hint = "pass|fail|not run";
};

struct StepGrade {
    QString title;
    Mark result = Mark::Fail;
    QString reason; ///< Why the step has not passed.
    std::optional<FailingOrder> failing;
    LAB_RESULT_FIELDS(title, result, reason)
};

/// The grade of one file of answers.
struct Grade {
    QString file;
    QString name;
    QString number;
    std::vector<StepGrade> steps; ///< One entry for each step that is graded.
    QStringList problems;
    LAB_RESULT_FIELDS(file, name, number, steps, total())

    qint64 count(Mark mark) const
    {
        return std::count_if(steps.begin(), steps.end(), [mark](const StepGrade& step) { return step.result == mark; });
    }
    qint64 total() const { return count(Mark::Pass); }
};

enum class Programs { LeaveAlone, RunConfined };

/// Replays one file of answers on a fresh sandbox, and judges each step. Whatever is wrong with the file, or with
/// reading it, is among the problems that it returns. It calls `beat` now and then while programs run.
Grade grade(
    const Lesson& lesson, const std::function<Answers()>& read, Programs programs, const Cancellation& cancellation,
    const std::function<void()>& beat = [] {});

/// Returns the CSV file of these grades. The file's name and the steps come first, as in every release.
QByteArray gradesToCsv(const QStringList& stepTitles, const std::vector<Grade>& grades);

} // namespace lab
