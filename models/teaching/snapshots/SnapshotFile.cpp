#include "models/teaching/snapshots/SnapshotFile.h"

#include "models/base/Files.h"
#include "models/base/Tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace lab {

namespace {

QString digestOf(const Snapshot& snapshot)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (auto key = snapshot.keys.begin(); key != snapshot.keys.end(); ++key)
        hash.addData(QByteArray(key.key() + key->payload + QByteArray::number(key->msLeft)));
    hash.addData(snapshot.sqlite.value_or(""));
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

void writeSnapshot(const QString& path, const Snapshot& snapshot)
{
    const auto encoded = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    QJsonArray keys;
    for (auto key = snapshot.keys.begin(); key != snapshot.keys.end(); ++key)
        keys << QJsonObject{{"name", encoded(key.key())}, {"payload", encoded(key->payload)}, {"msLeft", key->msLeft}};
    const QJsonObject fields{{"format", snapshotFormat},
                             {"keys", keys},
                             {"sqlite", snapshot.sqlite ? encoded(*snapshot.sqlite) : QJsonValue()},
                             {"sha256", digestOf(snapshot)}};
    writeFile(path, QJsonDocument(fields).toJson());
}

Snapshot readSnapshot(const QString& path)
{
    const auto decoded = [](const QJsonValue& value) { return QByteArray::fromBase64(value.toString().toLatin1()); };
    const QJsonObject fields = QJsonDocument::fromJson(readFile(path)).object();
    if (fields["format"].toInt() > snapshotFormat)
        refuse(Tr::tr("%1 was written by a newer Keyspace Lab. Update the program to open it.").arg(path));
    Snapshot snapshot;
    for (const QJsonValue key : fields["keys"].toArray())
        snapshot.keys.insert(decoded(key["name"]), {decoded(key["payload"]), key["msLeft"].toInteger()});
    if (fields["sqlite"].isString())
        snapshot.sqlite = decoded(fields["sqlite"]);
    if (fields["sha256"] != digestOf(snapshot))
        refuse(Tr::tr("%1 is damaged. Nothing was changed.").arg(path));
    return snapshot;
}

} // namespace lab
