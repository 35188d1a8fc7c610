#include "models/teaching/snapshots/SnapshotActions.h"

#include "models/base/Suggestion.h"
#include "models/teaching/snapshots/SnapshotFile.h"

#include <QDir>

namespace lab {

namespace {

constexpr const char* snapshotSuffix = ".json";

/// Returns a snapshot's path. The name is in hexadecimal, so that it may be any bytes on any file system.
QString snapshotPath(Scope& scope, const char* action, const QByteArray& name)
{
    constexpr qsizetype longestName = 100;
    scope.workspace.requireSandbox(action);
    if (scope.context.redis.isCluster())
        refuse(Tr::tr("%1 does not work on a cluster; use data.export.").arg(action));
    if (name.isEmpty() || name.size() > longestName)
        refuse(Tr::tr("name: must have from 1 to %1 bytes").arg(longestName));
    return scope.workspace.snapshotsPath() + u'/' + QString::fromLatin1(name.toHex() + snapshotSuffix);
}

/// All values of a snapshot have one format, so one of them shows whether this server reads it.
void requireReadable(Scope& scope, const Snapshot& snapshot)
{
    if (snapshot.keys.isEmpty())
        return;
    const auto quiet = scope.context.redis.gate().bookkeeping();
    const QByteArray scratch = "keyspace-lab:scratch:" + scope.context.uniqueToken();
    const Replies replies = scope.context.redis.tryPipeline(
        {Command("RESTORE", scratch, 1000, snapshot.keys.first().payload), Command("UNLINK", scratch)});
    if (replies.front().isError()) {
        refuse(
            Tr::tr(
                "This server cannot read the snapshot, which a newer one may have written (%1). Nothing was changed.")
                .arg(toText(replies.front().toBytes())));
    }
}

} // namespace

Count SaveSnapshot::run(Scope& scope) const
{
    const QString path = snapshotPath(scope, "snapshot.save", name);
    if (QFile::exists(path) && !replace)
        refuse(Tr::tr("name: there already is a snapshot %1").arg(toShortText(name)));
    const Snapshot snapshot = Snapshot::take(scope);
    QDir().mkpath(scope.workspace.snapshotsPath());
    writeSnapshot(path, snapshot);
    return {"keys", snapshot.keys.size()};
}

Count RestoreSnapshot::run(Scope& scope) const
{
    const QString path = snapshotPath(scope, "snapshot.restore", name);
    if (!QFile::exists(path))
        refuseUnknown(Tr::tr("name: there is no snapshot %1"), name, ListSnapshots().run(scope).value);
    Snapshot snapshot = readSnapshot(path);
    requireReadable(scope, snapshot);
    snapshot.nodes = Snapshot::nodesOf(scope);
    snapshot.restore(scope);
    scope.context.redis.gate().adopt({.wroteOtherKeys = true}, {});
    return {"keys", snapshot.keys.size()};
}

Names ListSnapshots::run(Scope& scope) const
{
    scope.workspace.requireSandbox("snapshot.list");
    QByteArrayList names;
    for (const QFileInfo& file :
         QDir(scope.workspace.snapshotsPath()).entryInfoList({u'*' + QString(snapshotSuffix)}, QDir::Files))
        names << QByteArray::fromHex(file.baseName().toLatin1());
    return {"snapshots", sortedUnique(names)};
}

void RemoveSnapshot::run(Scope& scope) const
{
    QFile file(snapshotPath(scope, "snapshot.remove", name));
    if (file.exists() && !file.remove())
        refuse(Tr::tr("cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace lab
