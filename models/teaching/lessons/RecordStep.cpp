#include "models/teaching/lessons/RecordStep.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/redis/protocol/CommandFacts.h"
#include "models/teaching/goals/Goals.h"
#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/lessons/Checking.h"
#include "models/teaching/lessons/LessonParser.h"
#include "models/teaching/snapshots/Snapshot.h"

#include <QFile>

namespace lab {

namespace {

/// Reads that ask about one thing, the most exact first.
using Questions = Commands;

Questions questionsAbout(KeyType type, const QByteArray& key, const QByteArray& element)
{
    switch (type) {
    case KeyType::String:
        return {Command("GETBIT", key, element)};
    case KeyType::Hash:
        return {Command("HGET", key, element), Command("HEXISTS", key, element)};
    case KeyType::Set:
        return {Command("SISMEMBER", key, element)};
    default:
        return {Command("ZSCORE", key, element), Command("ZCARD", key)};
    }
}

Questions questionsAbout(Client& client, const QByteArray& key)
{
    constexpr qint64 fewElements = 12;
    const KeyType type = keyTypeNamed(client.call("TYPE", key).toBytes());
    if (lengthCommand(type).isEmpty())
        return {Command("EXISTS", key)};
    const Command length(QByteArrayList{lengthCommand(type), key});
    const qint64 size = client.call(length).toInteger();
    if (type == KeyType::String && client.call("GETRANGE", key, 0, 3).toBytes() == "HYLL")
        return {Command("PFCOUNT", key)};
    if (size > (type == KeyType::String ? 100 : fewElements))
        return {length, Command("EXISTS", key)};
    switch (type) {
    case KeyType::String:
        return {Command("GET", key), Command("EXISTS", key)};
    case KeyType::List:
        return {Command("LRANGE", key, 0, -1), length};
    case KeyType::Set:
        return {Command("SMEMBERS", key), length};
    case KeyType::Hash:
        return {Command("HGETALL", key), length};
    case KeyType::SortedSet:
        return {Command("ZRANGE", key, 0, -1, "WITHSCORES"), Command("ZRANGE", key, 0, -1), length};
    default:
        return {length};
    }
}

/// Returns, for each thing that the commands wrote, the goal lines that hold now.
std::vector<QByteArrayList> candidatesAfter(Client& client, const Commands& writes)
{
    std::vector<QByteArrayList> candidates;
    const auto add = [&](const Questions& questions) {
        const Replies replies = client.tryPipeline(questions);
        candidates.emplace_back();
        for (size_t index = 0; index < questions.size(); ++index)
            candidates.back() << questions[index].toLine().toUtf8() + " => " + expectationOf(replies[index]);
    };
    for (const Command& write : writes) {
        const WriteFacts facts = writeFacts(write).value_or(WriteFacts{{firstKeyOf(write)}});
        for (const QByteArray& key : facts.keys.mid(0, 10)) {
            if (!facts.elements)
                add(questionsAbout(client, key));
            for (const QByteArray& element : facts.elements.value_or(QByteArrayList()).mid(0, 10))
                add(questionsAbout(facts.type, key, element));
            const qint64 seconds = client.call("TTL", key).toInteger();
            if (seconds > 0 || write.name() == "PERSIST")
                candidates.push_back({"TTL " + toWord(key).toUtf8() + " => " + (seconds > 0 ? "1.." : "")
                                      + QByteArray::number(seconds)});
        }
    }
    return candidates;
}

/// Runs the lines and returns the commands that wrote. Each `round` has another day and other random numbers.
Commands runRecorded(const QByteArrayList& lines, Scope& scope, quint32 round)
{
    Commands writes;
    scope.context.redis.gate().takeTrace();
    for (const QByteArray& line : lines) {
        ReplayContext replayContext(scope.context,
                                    {scope.context.random.generate(), {systemTime() + std::chrono::days(round)}});
        const StepOutcome outcome =
            runLine(line, replayContext.context(), scope.workspace, Recording::GoAheadIfTooLarge);
        if (outcome.failure() != nullptr)
            refuse(Tr::tr("%1 fails in the lesson: %2").arg(toShortText(line), outcome.failure()->message()));
        for (const TraceEntry& entry : scope.context.redis.gate().takeTrace().entries) {
            if (entry.writes && entry.place.isEmpty())
                writes.push_back(entry.command);
        }
    }
    scope.context.redis.hangUp();
    return writes;
}

/// Returns the goal lines that do not hold before `lines` run, and hold after each of two runs.
QByteArrayList goalOf(const QByteArrayList& lines, Scope& scope)
{
    constexpr qsizetype mostLines = 8;
    const Snapshot start = Snapshot::take(scope);
    const Settings settings = scope.workspace.settings();
    std::vector<QByteArrayList> candidates = candidatesAfter(scope.context.redis, runRecorded(lines, scope, 0));
    const auto dropUnless = [&](bool holding) {
        for (QByteArrayList& each : candidates)
            each.removeIf([&](const QByteArray& line) {
                return judge({LessonLine::parse(0, line)}, scope).front().holds != holding;
            });
    };
    start.restore(scope);
    scope.workspace.setSettings(settings);
    dropUnless(false);
    runRecorded(lines, scope, 1);
    dropUnless(true);

    QByteArrayList goal;
    for (const QByteArrayList& each : candidates) {
        if (!each.isEmpty() && !goal.contains(each.first()))
            goal << each.first();
    }
    return goal.mid(0, mostLines);
}

QByteArray fenced(const char* label, const QByteArrayList& lines)
{
    return lines.isEmpty() ? QByteArray() : "```" + QByteArray(label) + '\n' + lines.join('\n') + "\n```\n";
}

QByteArray blocksFor(const Lesson& lesson, const QByteArrayList& setup, const QByteArrayList& lines,
                     const Cancellation& cancellation)
{
    ScratchServer scratch(cancellation);
    Scope scope = scratch.scope();
    verify(lesson, scope);
    runRecorded(setup, scope, 0);
    const QByteArrayList goal = goalOf(lines, scope);
    return fenced("setup", setup) + fenced("goal", goal) + fenced(goal.isEmpty() ? "run" : "solution", lines);
}

/// Outside of a lesson the teacher had the demo data. The step gets it too, if the lines change more with it.
QByteArray firstBlocks(const QByteArray& pane, const QByteArrayList& lines, const Cancellation& cancellation)
{
    if (pane == racesPane)
        return blocksFor({}, {}, lines, cancellation);
    QByteArray best;
    std::optional<Failure> failure;
    for (const QByteArrayList& setup : {QByteArrayList(), QByteArrayList{"demo.load pattern=" + pane}}) {
        try {
            const QByteArray blocks = blocksFor({}, setup, lines, cancellation);
            if (best.isEmpty() || blocks.count(" => ") > best.count(" => "))
                best = blocks;
        } catch (const Failure& problem) {
            failure = problem;
        }
    }
    if (best.isEmpty())
        throw Failure(*failure);
    return best;
}

} // namespace

void RecordStep::run(Scope& scope) const
{
    const QString path = QFile::decodeName(file);
    const QByteArray name = heading.simplified();
    if (name.isEmpty() || !isUtf8(name))
        refuse(Tr::tr("The step needs a title."));
    if (newPane && !replace && QFile::exists(path))
        refuse(Tr::tr("%1 exists. Leave out pane to add the step to it.").arg(path));
    const Cancellation& cancellation = scope.context.redis.cancellation();
    const QByteArrayList old =
        newPane ? QByteArrayList{"---", "format: 1", "title: '" + QByteArray(name).replace('\'', "''") + '\'',
                                 "pane: " + paneNamed(*newPane), "---"}
                : readLines(path, Lesson::mostBytes);
    const QByteArray blocks = outsideOpenServer([&] {
        return newPane ? firstBlocks(*newPane, lines, cancellation)
                       : blocksFor(parseLesson(old), {}, lines, cancellation);
    });
    if (!newPane && old != readLines(path, Lesson::mostBytes))
        refuse(Tr::tr("%1 has just been changed, so the step was not added. Try again.").arg(path));
    const QByteArray text = old.join('\n').trimmed() + "\n\n## " + name + "\n\n" + blocks;
    parseLesson(text.split('\n'));
    writeFile(path, text);
}

} // namespace lab
