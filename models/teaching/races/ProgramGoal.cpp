#include "models/teaching/races/ProgramGoal.h"

#include "models/base/SplitWords.h"
#include "models/base/Suggestion.h"
#include "models/teaching/races/RaceLines.h"

namespace lab::racing {

namespace {

using Ends = std::vector<programs::ProgramEnd>;

bool isAboutPrograms(const LessonLine& line)
{
    return line.step.startsWith("programs.");
}

const programs::ProgramEnd& endOfClient(const QByteArray& letter, const Ends& ends)
{
    const QByteArrayList letters = QByteArrayList{"A", "B", "C"}.first(std::ssize(ends));
    return ends[static_cast<size_t>(parseChoice(letter.toUpper(), letters))];
}

/// Answers a line about the programs as if it were a command.
Reply answerAbout(const LessonLine& line, const Ends& ends)
{
    static const QMap<QByteArray, const char*> usages{{"programs.succeeded", "programs.succeeded => 1"},
                                                      {"programs.printed", "programs.printed \"sold out\" => 1"},
                                                      {"programs.status", "programs.status A => 0"},
                                                      {"programs.output", "programs.output A => sold"}};
    const QByteArrayList words = splitWords(line.step);
    const QByteArray& name = words.first();
    if (!usages.contains(name))
        refuseUnknown(Tr::tr("a goal cannot look at %1"), name, usages.keys());
    if (words.size() != (name == "programs.succeeded" ? 1 : 2))
        refuse(Tr::tr("write it like this: %1").arg(usages[name]));
    if (name == "programs.succeeded")
        return Reply::integer(std::count_if(ends.begin(), ends.end(), std::mem_fn(&programs::ProgramEnd::succeeded)));
    if (name == "programs.printed") {
        return Reply::integer(std::count_if(ends.begin(), ends.end(), [&](const programs::ProgramEnd& end) {
            return end.output.contains(words.last());
        }));
    }
    const programs::ProgramEnd& end = endOfClient(words.last(), ends);
    if (name == "programs.output")
        return Reply::string(end.output.trimmed());
    return end.status ? Reply::integer(*end.status) : Reply();
}

} // namespace

ProgramGoal::ProgramGoal(const QByteArrayList& texts, size_t programs) : m_lines(parseRaceGoal(texts))
{
    for (const LessonLine& line : m_lines) {
        if (isAboutPrograms(line))
            withNameInErrors(Tr::tr("Goal").toUtf8(),
                             [&] { namingLine(line.number, [&] { answerAbout(line, Ends(programs)); }); });
        m_looksAtStatuses |= line.step.startsWith("programs.succeeded") || line.step.startsWith("programs.status");
    }
}

RaceResult ProgramGoal::judge(const Ends& ends, std::optional<int> crashed, Scope& scope) const
{
    QString failure;
    for (int client = 0; client < std::ssize(ends) && failure.isEmpty(); ++client) {
        if (const programs::ProgramEnd& end = ends[static_cast<size_t>(client)]; !end.succeeded() && crashed != client)
            failure = Tr::tr("Client %1: %2").arg(letterOf(client), end.summary());
    }
    if (!failure.isEmpty() && !m_looksAtStatuses)
        return {false, failure};
    for (const LessonLine& line : m_lines) {
        const StepOutcome outcome = isAboutPrograms(line) ? StepOutcome{{}, StepResult(answerAbout(line, ends))}
                                                          : runLine(line.step, scope.context, scope.workspace);
        if (const QString complaint = line.complaintAbout(outcome); !complaint.isEmpty())
            return {false, failure.isEmpty() ? complaint : complaint + ". " + failure};
    }
    return {true, Tr::tr("The goal holds.")};
}

} // namespace lab::racing
