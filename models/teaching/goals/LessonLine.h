#pragma once

#include "models/teaching/goals/Expectation.h"

namespace lab {

/// A line of somebody else's script: a step, perhaps with ` => ` and what it must give, or a remark.
struct LessonLine {
    qint64 number = 0; ///< in its file, from 1
    QByteArray step;
    std::optional<Expectation> expected;

    /// Refuses a mistake, unless the line expects to fail.
    static LessonLine parse(qint64 number, const QByteArray& text);
    /// The same, and it must have an expectation.
    static LessonLine parseGoal(qint64 number, const QByteArray& text);

    bool isRemark() const { return step.startsWith('#'); }
    /// Empty if the line gave what it should, which with no expectation is anything but a failure.
    QString complaintAbout(const StepOutcome& outcome) const;
};

using LessonLines = std::vector<LessonLine>;

/// Runs one step. Its own failure is a result; being cancelled, overdue or without a server is thrown.
StepOutcome runLine(const QByteArray& step, Context& context, Workspace& workspace,
                    Recording recording = Recording::Off);

/// "line 7: …"
QString atLine(qint64 number, const QString& message);

/// Runs `work`, and puts the line's number before the message if it fails.
template <class Work>
auto namingLine(qint64 number, Work work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        throw Failure(failure.kind(), atLine(number, failure.message()));
    }
}

} // namespace lab
