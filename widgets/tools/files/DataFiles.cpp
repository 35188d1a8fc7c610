#include "widgets/tools/files/DataFiles.h"

#include "models/base/Bytes.h"
#include "models/tools/csv/TableActions.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/FileDialogs.h"

#include <QFileInfo>

namespace lab {
namespace {

QString firstNames(const QByteArrayList& keys, const QString& between)
{
    constexpr qsizetype most = 6;
    QStringList names;
    for (const QByteArray& key : keys.mid(0, most))
        names << toShortText(key, 60);
    if (keys.size() > most)
        names << Tr::tr("and %1 more").arg(grouped(keys.size() - most));
    return names.join(between);
}

QString exportTitle(const keyspace::KeyFilter& filter)
{
    if (!filter.type.isEmpty())
        return Tr::tr("Export %1 of type %2").arg(toShortText(filter.glob), toShortText(filter.type));
    return filter.isEmpty() ? Tr::tr("Export all keys") : Tr::tr("Export %1").arg(toShortText(filter.glob));
}

QString exportedText(const files::Exported& result, const QString& path)
{
    QStringList sentences{counted(result.keys, Tr::tr("Exported 1 key to %2."), Tr::tr("Exported %1 keys to %2."))
                              .arg(QFileInfo(path).fileName())};
    for (const QByteArray& typeName : sortedUnique(result.leftOut.values()))
        sentences << Tr::tr("Left out, as an export cannot hold %1: %2.")
                         .arg(describeTypeNamed(typeName), firstNames(result.leftOut.keys(typeName), ", "));
    return sentences.join(u' ');
}

QString importedText(const files::Imported& result)
{
    QStringList sentences{counted(result.keys, Tr::tr("Imported 1 key."), Tr::tr("Imported %1 keys."))};
    if (result.expired > 0)
        sentences << counted(result.expired, Tr::tr("1 has expired since."), Tr::tr("%1 have expired since."));
    if (result.fieldExpiriesLost > 0)
        sentences << Tr::tr("This server cannot expire a hash's fields, so those that had an expiry now have none.");
    return sentences.join(u' ');
}

} // namespace

void askToExportKeys(QWidget* parent, OpenServer& server, const keyspace::KeyFilter& filter)
{
    askFileToSave(parent, exportTitle(filter), "keys.jsonl", [&server, filter](const QString& path) {
        const auto type = filter.type.isEmpty() ? std::nullopt : std::optional(filter.type);
        performAndTell(server, files::ExportKeys{QFile::encodeName(path), filter.glob, type},
                       [path](const files::Exported& result) { return exportedText(result, path); });
    });
}

void askToImportKeys(QWidget* parent, OpenServer& server)
{
    const auto chosen = [parent, &server](const QString& path) {
        const QByteArray file = QFile::encodeName(path);
        performThen(server, files::CheckImport{file}, parent, [parent, &server, file](const Names& existing) {
            const auto start = [&server, file, replace = !existing.value.isEmpty()] {
                performAndTell(server, files::ImportKeys{file, replace}, importedText);
            };
            if (existing.value.isEmpty()) {
                start();
                return;
            }
            confirm(parent,
                    counted(existing.value.size(), Tr::tr("Replace the key that already exists?"),
                            Tr::tr("Replace the %1 keys that already exist?")),
                    firstNames(existing.value, "\n"), Tr::tr("Replace"), start);
        });
    };
    askFileToOpen(parent, Tr::tr("Import keys"), Tr::tr("Exports (*.jsonl *.ndjson *.json);;All files (*)"), chosen);
}

} // namespace lab
