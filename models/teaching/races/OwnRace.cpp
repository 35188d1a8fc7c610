#include "models/teaching/races/OwnRace.h"

#include "models/teaching/goals/Goals.h"
#include "models/teaching/races/OrderExplorer.h"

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

/// Runs lines until one does not give what it expects. If that one failed, its failure is thrown.
void runLane(const LessonLines& lines, Scope& scope)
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

} // namespace

RaceSetup OwnRace::raceSetup() const
{
    RaceSetup made{.hazard = hazard};
    made.prepare = [lines = parsePart(Tr::tr("Set-up"), setup, LessonLine::parse)](Scope& scope) {
        withNameInErrors(Tr::tr("Set-up").toUtf8(), [&] { runLane(lines, scope); });
        scope.context.redis.hangUp();
    };
    for (size_t index = 0; index < lanes.size(); ++index) {
        const QString client = Tr::tr("Client %1").arg(letterOf(static_cast<int>(index)));
        const LessonLines lines = parsePart(client, lanes.at(index), LessonLine::parse);
        if (lines.empty() && index < 2)
            refuse(Tr::tr("%1 has no command. A race takes at least two clients.").arg(client));
        if (!lines.empty()) {
            made.participants.push_back({{}, [lines](Scope& scope) {
                                             runLane(lines, scope);
                                             return std::any();
                                         }});
        }
    }
    const LessonLines promise = parsePart(Tr::tr("Goal"), goal, LessonLine::parseGoal);
    if (promise.empty())
        refuse(Tr::tr("The race needs a goal, such as: GET stock => 0"));
    made.judge = [promise](Scope& scope, const FinishedOrder& /*finish*/) {
        const GoalResults goalResults = judge(promise, scope);
        const GoalLineResult* unmet = firstUnmet(goalResults);
        return unmet != nullptr ? RaceResult{false, unmet->complaint} : RaceResult{true, Tr::tr("The goal holds.")};
    };
    return made;
}

} // namespace lab::racing
