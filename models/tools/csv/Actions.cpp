#include "models/tools/csv/Actions.h"

#include "models/base/Bytes.h"
#include "models/tools/csv/TableImport.h"
#include "models/tools/export/Import.h"
#include "models/undo/Recorder.h"

#include <QFileInfo>

namespace lab::files {
namespace {

constexpr Effects readsKeys{.bulk = true, .files = true};
constexpr Effects writesKeys{.writes = true, .recorded = true, .bulk = true, .files = true};
/// So far over the limit that nobody tries to record.
constexpr qint64 beyondUndo = 4 * UndoRoom::mostChangedBytes;

QString pathOf(const QByteArray& file)
{
    if (file.isEmpty())
        refuse(Tr::tr("%1: cannot be empty").arg("file"));
    return QFile::decodeName(file);
}

QString nameOf(const QByteArray& file)
{
    return toShortText(file.mid(file.lastIndexOf('/') + 1));
}

TableReading soundTable(const ImportTable& action, Scope& scope)
{
    TableReading reading =
        readTable(pathOf(action.file), action.as, action.options, scope.context.redis.cancellation());
    if (reading.problem)
        throw Failure(*reading.problem);
    return reading;
}

} // namespace

std::vector<Action> actions()
{
    return actionsOf<ExportKeys, ImportKeys, ImportTable, ExportTable>();
}

QJsonValue toJson(const Exported& exported)
{
    QJsonObject fields{{"keys", exported.keys}};
    if (!exported.leftOut.isEmpty()) {
        fields["leftOut"] = lab::toJson(exported.leftOut.keys());
        fields["leftOutTypes"] = lab::toJson(exported.leftOut.values());
    }
    return fields;
}

void ExportKeys::describe(Signature& signature)
{
    signature.declare("data.export", Tr::tr("Writes the keys that match a glob to a file of JSON Lines."), readsKeys)
        .required("file", file)
        .optional("match", match)
        .optional("type", type);
}

QString ExportKeys::title() const
{
    return Tr::tr("Export to %1").arg(nameOf(file));
}

Exported ExportKeys::run(Scope& scope) const
{
    if (type)
        naming("type", [&] { keyspace::requireTypeName(*type); });
    return exportKeys(scope.context, pathOf(file), {match, type.value_or(QByteArray())});
}

QJsonValue toJson(const Imported& imported)
{
    QJsonObject fields{{"keys", imported.keys}};
    if (imported.expired > 0)
        fields["expired"] = imported.expired;
    if (imported.immortalFields > 0)
        fields["fieldExpiriesLost"] = imported.immortalFields;
    return fields;
}

void ImportKeys::describe(Signature& signature)
{
    signature
        .declare("data.import",
                 Tr::tr("Checks an export, and then writes its keys. It overwrites none unless told to."), writesKeys)
        .required("file", file)
        .optional("replace", replace);
}

QString ImportKeys::title() const
{
    return Tr::tr("Import %1").arg(nameOf(file));
}

qint64 ImportKeys::undoBytes(Scope& scope) const
{
    if (QFileInfo(pathOf(file)).size() > UndoRoom::mostChangedBytes)
        return beyondUndo;
    QByteArrayList needed{"UNLINK"};
    if (replace) {
        Import job(scope.context, pathOf(file));
        if (!job.keepReplaced())
            return beyondUndo;
        needed = job.commandsForUndo();
    }
    requireAllowedForUndo(scope.context.redis, needed);
    return 0;
}

Imported ImportKeys::run(Scope& scope) const
{
    Client& client = scope.context.redis;
    Import job(scope.context, pathOf(file));
    job.requireRoom(replace);
    const auto unobserved = client.observing(nullptr); // see KeyBackup
    job.write(replace, {"data.import", title(), client.database()}, scope.workspace.history());
    return {job.plan().keys.size(), job.plan().expired, job.plan().immortalFields};
}

void CheckImport::describe(Signature& signature)
{
    signature.declare("data.check", {}, readsKeys);
}

QString CheckImport::title() const
{
    return Tr::tr("Check %1").arg(nameOf(file));
}

Names CheckImport::run(Scope& scope) const
{
    return {"existing", Import(scope.context, pathOf(file)).plan().existing};
}

QJsonValue toJson(const TableRows& result)
{
    QJsonObject fields{{"rows", result.rows}};
    if (result.rounded > 0)
        fields["rounded"] = result.rounded;
    return fields;
}

void ImportTable::describe(Signature& signature)
{
    signature.declare("data.importTable", Tr::tr("Adds the rows of a CSV or TSV file to a key."), writesKeys)
        .required("file", file)
        .required("key", key)
        .required("as", as)
        .optional("encoding", options.encoding)
        .optional("separator", options.separator)
        .optional("skip", options.skip)
        .optional("header", options.header)
        .optional("memberColumn", options.memberColumn)
        .optional("valueColumn", options.valueColumn)
        .optional("decimal", options.decimal)
        .optional("duplicates", options.duplicates);
}

QString ImportTable::title() const
{
    return Tr::tr("Import %1 into %2").arg(nameOf(file), toShortText(key));
}

qint64 ImportTable::undoBytes(Scope& scope) const
{
    if (QFileInfo(pathOf(file)).size() > beyondUndo)
        return beyondUndo;
    // As the Recorder counts: each element before and after, with a score as long as servers print it.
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

void ExportTable::describe(Signature& signature)
{
    signature
        .declare("data.exportTable", Tr::tr("Writes a hash, a list, a set, a sorted set or a stream as CSV."),
                 readsKeys)
        .required("file", file)
        .required("key", key);
}

QString ExportTable::title() const
{
    return Tr::tr("Export to %1").arg(nameOf(file));
}

TableRows ExportTable::run(Scope& scope) const
{
    return {exportTable(scope.context, pathOf(file), key)};
}

} // namespace lab::files
