#include "app/Subcommands.h"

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

/// Runs one line and prints its result or its failure. `text` returns the line, and may refuse.
ExitStatus runLine(qint64 number, const std::function<QByteArray()>& text, Client& client, Workspace& workspace,
                   const Options& options)
{
    try {
        client.gate().takeTrace();
        if (const std::optional<ScriptStep> step = parseStep(text())) {
            Context context{client};
            const StepResult result = runStep(*step, context, workspace, Recording::GoAheadIfTooLarge);
            (options.json ? printAsJson : printForPeople)(result, client.gate().takeTrace());
        }
        return ExitStatus::Success;
    } catch (const Failure& failure) {
        if (options.json)
            printLine(QByteArray(R"({"ok":false,"error":)" + toCompactJson(failure.message()) + '}'));
        else
            printError(atLine(number, failure.message()));
        return failure.lostConnection() ? ExitStatus::NoConnection : ExitStatus::StepFailed;
    }
}

QByteArray pastedStep(const PastedLine& line)
{
    if (!line.leftOut.isEmpty())
        printError(atLine(line.number, line.leftOutNote()));
    return line.filled();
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
    ExitStatus status = ExitStatus::Success;
    const auto runAndGoOn = [&](qint64 number, const std::function<QByteArray()>& text) {
        status = std::max(status, runLine(number, text, client, workspace, options));
        return status == ExitStatus::Success || options.keepGoing;
    };
    if (options.pasted) {
        for (const PastedLine& line : readPasted(script.remainingLines())) {
            if (line.kind == PastedLine::Kind::Step && !runAndGoOn(line.number, [&] { return pastedStep(line); }))
                break;
        }
        return status;
    }
    while (const std::optional<QByteArray> line = script.nextLine()) {
        if (!runAndGoOn(script.lineNumber(), [&] { return *line; }))
            break;
    }
    return status;
}

} // namespace lab
