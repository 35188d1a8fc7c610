#include "models/tools/export/ExportActions.h"

#include "models/redis/client/Collections.h"
#include "models/redis/transfer/KeyReader.h"
#include "models/tools/export/ExportWriter.h"
#include "models/tools/export/Import.h"
#include "models/tools/keyspace/KeyFilter.h"

#include <QFileInfo>

namespace lab::files {
namespace {

/// Returns the sorted names that pass the filter, and reports this as the first tenth of the progress.
QByteArrayList namesMatching(Context& context, const keyspace::KeyFilter& filter)
{
    const qint64 total = context.redis.tryPipeline({Command("DBSIZE")}).front().toInteger();
    QByteArrayList keys;
    QByteArray cursor = "0";
    qint64 seen = 0;
    do {
        keys << filter.scanOnce(context.redis, cursor);
        seen = std::min(total, seen + 1000);
        context.progress(seen, 10 * total);
    } while (cursor != "0");
    return sortedUnique(std::move(keys));
}

} // namespace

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

QJsonValue toJson(const Exported& exported)
{
    QJsonObject fields{{"keys", exported.keys}};
    if (!exported.leftOut.isEmpty()) {
        fields["leftOut"] = lab::toJson(exported.leftOut.keys());
        fields["leftOutTypes"] = lab::toJson(exported.leftOut.values());
    }
    return fields;
}

Exported ExportKeys::run(Context& context) const
{
    if (type)
        withNameInErrors("type", [&] { keyspace::requireTypeName(*type); });
    ExportWriter writer(pathOf(file));
    KeyReader reader(context.redis, [&](const KeyPart& part) { writer.add(part); });
    reader.read(namesMatching(context, {match, type.value_or(QByteArray())}),
                [&](qint64 done, qint64 total) { context.progress(total + 9 * done, 10 * total); });
    context.redis.cancellation().check();
    return {writer.finish(), reader.unreadableKeys()};
}

QJsonValue toJson(const Imported& imported)
{
    QJsonObject fields{{"keys", imported.keys}};
    if (imported.expired > 0)
        fields["expired"] = imported.expired;
    if (imported.fieldExpiriesLost > 0)
        fields["fieldExpiriesLost"] = imported.fieldExpiriesLost;
    return fields;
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
    job.requireReplaceable(replace);
    const auto unobserved = client.observing(nullptr); // Undo uses a KeyBackup, and not the Recorder.
    job.write(replace, {"data.import", title(), client.database()}, scope.workspace.history());
    return {job.plan().keys.size(), job.plan().expired, job.plan().fieldExpiriesLost};
}

Names CheckImport::run(Scope& scope) const
{
    return {"existing", Import(scope.context, pathOf(file)).plan().existing};
}

std::vector<Action> exportActions()
{
    return actionsOf<ExportKeys, ImportKeys>();
}

} // namespace lab::files
