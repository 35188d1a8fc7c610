#include "widgets/lessons/TaskText.h"

#include "models/base/Bytes.h"

namespace lab {

using racing::Hazard;
using racing::OwnRace;
using racing::ProgramRace;

namespace {

void writeScriptPart(RichTextWriter& writer, const QString& caption, const QByteArrayList& lines)
{
    if (!lines.isEmpty())
        writer.note(caption, Tone::Muted);
    for (const QByteArray& line : lines)
        writer.code(QString::fromUtf8(line));
}

void writePromise(RichTextWriter& writer, const QByteArrayList& goal, Hazard hazard)
{
    const QString withHazard = hazard == Hazard::Crash ? Tr::tr("In every order, even if a client crashes")
                                                       : Tr::tr("In every order, even if the keys expire");
    writeScriptPart(writer, hazard == Hazard::None ? Tr::tr("At the end of every order") : withHazard, goal);
}

void writeClients(RichTextWriter& writer, const OwnRace& race)
{
    for (size_t index = 0; index < race.lanes.size(); ++index)
        writeScriptPart(writer, Tr::tr("Client %1").arg(racing::letterOf(static_cast<int>(index))),
                        race.lanes.at(index));
}

void writeClients(RichTextWriter& writer, const ProgramRace& race)
{
    int index = 0;
    for (const programs::Launch& launch : race.programs) {
        const QString unconfined = launch.network == programs::Network::Host
                                       ? Tr::tr("Client %1, with your files and your network")
                                       : Tr::tr("Client %1, with your files");
        writer.note((launch.confinedWith ? Tr::tr("Client %1, confined") : unconfined).arg(racing::letterOf(index++)),
                    launch.confinedWith ? Tone::Muted : Tone::Warning);
        writer.code(toText(launch.command));
    }
}

void writeResult(RichTextWriter& writer, const ProgramCheck::Result& result)
{
    const ProgramVerdict& verdict = result.verdict;
    writer.keepInSight();
    writer.beginBox(verdict.passed ? Tone::Normal : Tone::Danger,
                    verdict.passed ? Tr::tr("Goal reached") : Tr::tr("Not yet"));
    writer.note(verdict.passed ? counted(verdict.orders, Tr::tr("Your program passed its one run."),
                                         Tr::tr("Your program passed in every order. It took %1 runs to cover them."))
                               : verdict.reason,
                Tone::Normal);
    const auto hasCrashed = [](const programs::ProgramEnd& end) { return end.status.value_or(0) != 0; };
    if (!result.wasConfined) {
        writer.note(Tr::tr("It was not confined, as that does not work on this computer. Grading gives it only this "
                           "one file and the system's libraries, and no network."),
                    Tone::Warning);
    } else if (verdict.failing
               && std::any_of(verdict.failing->played.programs.begin(), verdict.failing->played.programs.end(),
                              hasCrashed)) {
        writer.note(Tr::tr("It ran confined, as in grading: with no second file, no library from your home folder, "
                           "and no network."),
                    Tone::Muted);
    }
    writer.endBox();
}

} // namespace

std::vector<programs::SourceFile> shownPrograms(const LessonStep& step)
{
    std::vector<programs::SourceFile> shown;
    for (const StepSection& section : step.sections) {
        if (section.listing)
            shown.push_back(*section.listing);
    }
    shown.insert(shown.end(), step.solutionPrograms.begin(), step.solutionPrograms.end());
    return shown;
}

void writeListing(RichTextWriter& writer, const QString& caption, const programs::SourceFile& program, size_t index)
{
    writer.beginBox(Tone::Muted, caption);
    writer.note(toText(program.name), Tone::Muted); // A caption would show the name in capitals.
    for (const QByteArray& line : program.text.chopped(1).split('\n'))
        writer.source(QString::fromUtf8(line));
    writer.markdown(QStringLiteral("[%1](%2:%5) · [%3](%4:%5)")
                        .arg(Tr::tr("Copy"), copyScheme, Tr::tr("Save…"), saveScheme, QString::number(index)));
    writer.endBox();
}

void writeRace(RichTextWriter& writer, const racing::SavedRace& race)
{
    writer.beginBox(Tone::Muted, Tr::tr("A race"));
    std::visit(
        [&](const auto& each) {
            writeScriptPart(writer, Tr::tr("At the start"), each.setup);
            writeClients(writer, each);
            writePromise(writer, each.goal, each.hazard);
        },
        race);
    writer.endBox();
}

void writeProgramTask(RichTextWriter& writer, const LessonRun& run, const ProgramCheck& check)
{
    const ProgramTask& task = run.step().programTasks.front();
    const ProgramRace race = task.raceOf({});
    writer.beginBox(Tone::Accent,
                    counted(task.copies, Tr::tr("Your program"), Tr::tr("Your program, %1 copies at once")));
    writeScriptPart(writer, Tr::tr("At the start"), race.setup);
    if (task.copies == 1 && task.hazard == Hazard::None)
        writeScriptPart(writer, Tr::tr("At the end"), race.goal);
    else
        writePromise(writer, race.goal, race.hazard);
    writer.endBox();

    if (!check.problem().isEmpty()) {
        writer.keepInSight();
        writer.note(check.problem(), Tone::Warning);
    }
    if (check.result()) {
        writeResult(writer, *check.result());
    } else if (run.attempt().steps[run.attempt().step].solved && !check.isRunning()) {
        writer.keepInSight();
        writer.beginBox(Tone::Normal, Tr::tr("Goal reached"));
        writer.note(Tr::tr("Your program passed when you last checked it."), Tone::Normal);
        writer.endBox();
    }
}

} // namespace lab
