#include "models/teaching/orders/RaceLines.h"

namespace lab::racing {

namespace {

LessonLines parsePart(const QString& part, const QByteArrayList& texts, LessonLine (*parse)(qint64, const QByteArray&))
{
    LessonLines lines;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const QByteArray text = texts[index].trimmed();
        if (!text.isEmpty() && !text.startsWith('#'))
            lines.push_back(withNameInErrors(
                part.toUtf8(), [&] { return namingLine(index + 1, [&] { return parse(index + 1, text); }); }));
    }
    return lines;
}

} // namespace

LessonLines parseRaceLines(const QString& part, const QByteArrayList& texts)
{
    return parsePart(part, texts, LessonLine::parse);
}

LessonLines parseRaceGoal(const QByteArrayList& texts)
{
    LessonLines goal = parsePart(Tr::tr("Goal"), texts, LessonLine::parseGoal);
    if (goal.empty())
        refuse(Tr::tr("The race needs a goal, such as: GET stock => 0"));
    return goal;
}

void runRaceLines(const LessonLines& lines, Scope& scope)
{
    for (const LessonLine& line : lines) {
        const StepOutcome outcome = runLine(line.step, scope.context, scope.workspace);
        const QString complaint = line.complaintAbout(outcome);
        if (!complaint.isEmpty() && outcome.failure() != nullptr)
            refuse(atLine(line.number, outcome.failure()->message()));
        if (!complaint.isEmpty())
            return;
    }
}

void runRaceSetup(const LessonLines& lines, Scope& scope)
{
    withNameInErrors(Tr::tr("Set-up").toUtf8(), [&] {
        for (const LessonLine& line : lines) {
            if (const QString complaint = line.complaintAbout(runLine(line.step, scope.context, scope.workspace));
                !complaint.isEmpty())
                refuse(atLine(line.number, complaint));
        }
    });
    scope.context.redis.hangUp();
}

} // namespace lab::racing
