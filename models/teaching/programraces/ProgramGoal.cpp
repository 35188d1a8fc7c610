#include "models/teaching/programraces/ProgramGoal.h"

#include "models/base/SplitWords.h"
#include "models/base/Suggestion.h"
#include "models/teaching/orders/RaceLines.h"

namespace lab::racing {

namespace {

using Ends = std::vector<programs::ProgramEnd>;

bool isAboutPrograms(const LessonLine& line)
{
    return line.step.startsWith("programs.");
}

int clientNamed(const QByteArray& letter, size_t programs)
{
    const QByteArrayList letters = QByteArrayList{"A", "B", "C"}.first(static_cast<qsizetype>(programs));
    return static_cast<int>(parseChoice(letter.toUpper(), letters));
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
    const programs::ProgramEnd& end = ends[static_cast<size_t>(clientNamed(words.last(), ends.size()))];
    if (name == "programs.output")
        return Reply::string(end.output.trimmed());
    return end.status ? Reply::integer(*end.status) : Reply();
}

} // namespace

ProgramGoal::ProgramGoal(const QByteArrayList& texts, size_t programs) : m_lines(parseRaceGoal(texts))
{
    for (const LessonLine& line : m_lines) {
        if (!isAboutPrograms(line))
            continue;
        withNameInErrors(Tr::tr("Goal").toUtf8(),
                         [&] { namingLine(line.number, [&] { answerAbout(line, Ends(programs)); }); });
        const QByteArrayList words = splitWords(line.step);
        if (words.first() == "programs.succeeded")
            m_clientsWithStatus += {0, 1, 2};
        if (words.first() != "programs.status")
            continue;
        m_clientsWithStatus << clientNamed(words.last(), programs);
        if (line.expected->isMetBy({{}, StepResult(Reply())}))
            m_endlessClients << clientNamed(words.last(), programs);
    }
}

RaceResult ProgramGoal::judge(const Ends& ends, std::optional<int> crashed, Scope& scope) const
{
    QString failure;
    for (int client = 0; client < std::ssize(ends); ++client) {
        const programs::ProgramEnd& end = ends[static_cast<size_t>(client)];
        if (end.succeeded() || crashed == client || (!end.status && m_endlessClients.contains(client)))
            continue;
        failure = Tr::tr("Client %1: %2").arg(letterOf(client), end.summary());
        if (!m_clientsWithStatus.contains(client))
            return {false, failure};
    }
    for (const LessonLine& line : m_lines) {
        const StepOutcome outcome = isAboutPrograms(line) ? StepOutcome{{}, StepResult(answerAbout(line, ends))}
                                                          : runLine(line.step, scope.context, scope.workspace);
        if (const QString complaint = line.complaintAbout(outcome); !complaint.isEmpty())
            return {false, failure.isEmpty() ? complaint : complaint + ". " + failure};
    }
    return {true, Tr::tr("The goal holds.")};
}

} // namespace lab::racing
