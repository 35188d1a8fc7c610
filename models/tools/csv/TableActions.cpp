#include "models/tools/csv/TableActions.h"

#include "models/tools/csv/TableTransfer.h"
#include "models/tools/export/Import.h"

#include <QFileInfo>

namespace lab::files {
namespace {

TableReading soundTable(const ImportTable& action, Scope& scope)
{
    TableReading reading =
        readTable(pathOf(action.file), action.as, action.options, scope.context.redis.cancellation());
    if (reading.problem)
        throw Failure(*reading.problem);
    return reading;
}

} // namespace

QJsonValue toJson(const TableRows& result)
{
    QJsonObject fields{{"rows", result.rows}};
    if (result.rounded > 0)
        fields["rounded"] = result.rounded;
    return fields;
}

qint64 ImportTable::undoBytes(Scope& scope) const
{
    if (QFileInfo(pathOf(file)).size() > beyondUndo)
        return beyondUndo;
    // This counts as the Recorder does: each element before and after, with the longest score that servers print.
    constexpr qint64 overhead = 32;
    constexpr qint64 longestScore = 20;
    const qint64 states = requireTableKey(scope.context.redis, key, as) > 0 ? 2 : 1;
    qint64 bytes = 0;
    for (const TableEntry& entry : soundTable(*this, scope).entries)
        bytes += overhead + 2 * entry.member.size()
                 + states * (as == TableKind::SortedSet ? longestScore : entry.value.size());
    return bytes;
}

TableRows ImportTable::run(Scope& scope) const
{
    const TableReading reading = soundTable(*this, scope);
    writeTable(scope.context, key, as, reading.entries);
    return {reading.rows, reading.rounded};
}

TableRows ExportTable::run(Scope& scope) const
{
    return {exportTable(scope.context, pathOf(file), key)};
}

std::vector<Action> tableActions()
{
    return actionsOf<ImportTable, ExportTable>();
}

} // namespace lab::files
