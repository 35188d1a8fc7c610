#include "widgets/tools/races/TurnWording.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

namespace lab::racing {

TurnWording wordingOf(const PlayedTurn& taken, bool isOfProgram)
{
    if (taken.turn.kind == Turn::Kind::Expiry)
        return {Tr::tr("Time runs out"), {}};
    QStringList commands;
    QStringList replies;
    for (const TraceEntry& entry : taken.sent) {
        commands << (taken.sent.size() > 1 ? toText(entry.command.name()) : entry.command.toShortLine());
        if (!entry.reply.isEmpty())
            replies << QString(entry.reply).remove("(integer) ");
    }
    if (taken.turn.kind == Turn::Kind::Crash)
        return {Tr::tr("%1 crashes").arg(letterOf(taken.turn.client)), Tr::tr("before %1").arg(commands.value(0))};
    const bool isAtomic = !taken.sent.empty() && taken.sent.front().atomic;
    QString what = commands.join(", ");
    // An empty transaction has only its MULTI and EXEC to show.
    if (isAtomic && isOfProgram && taken.sent.front().command.name() != "MULTI")
        what = "MULTI, " + what + ", EXEC";
    else if (isAtomic && !isOfProgram && taken.sent.size() > 1)
        what = Tr::tr("atomic: %1").arg(what);
    return {what, "→ " + (taken.problem.isEmpty() ? replies.join(", ") : taken.problem)};
}

QStringList summaryInLines(const QString& summary, const QString& before, int most)
{
    QStringList lines = summary.split(u'\n');
    if (lines.size() <= most)
        return lines;
    const QStringList old = before.split(u'\n');
    std::stable_partition(lines.begin(), lines.end(), [&](const QString& line) { return !old.contains(line); });
    return lines.mid(0, most - 1) << lines.mid(most - 1).join("; ");
}

} // namespace lab::racing
