#include "app/ScriptRunner.h"

#include "app/Output.h"
#include "models/actions/Script.h"
#include "models/base/LineReader.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/sandbox/Sandbox.h"
#include "models/teaching/goals/LessonLine.h"
#include "models/tools/paste/Pasted.h"

#include <QFile>

namespace lab {
namespace {

void printAsJson(const StepResult& result, const Trace& trace)
{
    QJsonArray commands;
    for (const TraceEntry& entry : trace.entries) {
        if (!entry.bookkeeping)
            commands.append(toJson(entry.command.words()));
    }
    const auto* reply = std::get_if<Reply>(&result);
    const QByteArray omitted =
        trace.omitted() > 0 ? R"(,"omitted":)" + QByteArray::number(trace.omitted()) : QByteArray();
    printLine(QByteArray(R"({"ok":true,"result":)"
                         + toCompactJson(reply != nullptr ? toJson(*reply) : std::get<QJsonObject>(result))
                         + R"(,"commands":)" + toCompactJson(commands) + omitted
                         + (trace.ranSlotBySlot() ? R"(,"atomic":false})" : "}")));
}

void printForPeople(const StepResult& result, const Trace& trace)
{
    if (const auto* reply = std::get_if<Reply>(&result)) {
        printLine(reply->toLines(std::numeric_limits<int>::max()).join(u'\n'));
        return;
    }
    QStringList lines;
    for (const TraceEntry& entry : trace.entries) {
        if (!entry.bookkeeping)
            lines << (entry.atomic ? "| " : "> ")
                         + (entry.place.isEmpty() || entry.isSql() ? QString() : entry.place + ": ")
                         + entry.command.toShortLine();
    }
    if (trace.ranSlotBySlot())
        lines << Trace::slotBySlotNote();
    if (trace.omitted() > 0)
        lines << counted(trace.omitted(), Tr::tr("… and %1 more command"), Tr::tr("… and %1 more commands"));
    const QStringList fields = toReadableLines(std::get<QJsonObject>(result));
    printLine((lines + (fields.isEmpty() ? QStringList{"OK"} : fields)).join(u'\n'));
}

/// Gives the next line's number and a function for its text, which may refuse; nothing at the end.
using NextLine = std::function<std::optional<std::pair<qint64, std::function<QByteArray()>>>()>;

NextLine linesOfScript(LineReader& script)
{
    return [&script]() -> NextLine::result_type {
        const std::optional<QByteArray> line = script.nextLine();
        return line ? NextLine::result_type({script.lineNumber(), [text = *line] { return text; }}) : std::nullopt;
    };
}

NextLine linesOfPasted(LineReader& script)
{
    std::vector<PastedLine> steps = readPasted(script.remainingLines());
    std::erase_if(steps, [](const PastedLine& line) { return line.kind != PastedLine::Kind::Step; });
    return [steps = std::move(steps), next = size_t{0}]() mutable -> NextLine::result_type {
        if (next == steps.size())
            return std::nullopt;
        const PastedLine& step = steps[next++];
        return {{step.number, [&step] {
                     if (!step.leftOut.isEmpty())
                         printError(atLine(step.number, step.leftOutNote()));
                     return step.filled();
                 }}};
    };
}

ExitStatus runSteps(const NextLine& nextLine, Client& client, Workspace& workspace, const Options& options)
{
    ExitStatus status = ExitStatus::Success;
    while (const auto line = nextLine()) {
        try {
            client.gate().takeTrace();
            if (const std::optional<ScriptStep> step = parseStep(line->second())) {
                Context context{client};
                const StepResult result = runStep(*step, context, workspace, Recording::GoAheadIfTooLarge);
                (options.json ? printAsJson : printForPeople)(result, client.gate().takeTrace());
            }
        } catch (const Failure& failure) {
            if (options.json)
                printLine(QByteArray(R"({"ok":false,"error":)" + toCompactJson(failure.message()) + '}'));
            else
                printError(atLine(line->first, failure.message()));
            status = std::max(status, failure.lostConnection() ? ExitStatus::NoConnection : ExitStatus::StepFailed);
            if (!options.keepGoing)
                break;
        }
    }
    return status;
}

} // namespace

ExitStatus runScript(const Options& options)
{
    QFile file(options.file);
    constexpr int standardInput = 0;
    if (!(options.file == "-" ? file.open(standardInput, QIODevice::ReadOnly | QIODevice::Unbuffered)
                              : file.open(QIODevice::ReadOnly)))
        refuse(Tr::tr("cannot read %1: %2").arg(options.file, file.errorString()));

    std::optional<Sandbox> sandbox;
    if (!options.server.endpoint) {
        const QString& kept = options.server.keptFolder;
        sandbox.emplace(kept.isEmpty() ? SandboxFolder::throwaway() : SandboxFolder::keptOrFail(kept)).startAndWait();
    }
    Client client(sandbox ? sandbox->endpoint() : *options.server.endpoint, options.server.access);
    client.greeting();
    Workspace workspace(options.settingsOver(defaultSettings()));
    if (sandbox)
        workspace.useSandbox(*sandbox);
    LineReader script(file);
    return runSteps(options.pasted ? linesOfPasted(script) : linesOfScript(script), client, workspace, options);
}

} // namespace lab
