#include "models/tools/export/Export.h"

#include "models/base/Csv.h"
#include "models/tools/export/ExportWriter.h"
#include "models/redis/transfer/KeyReader.h"
#include "models/base/Bytes.h"
#include "models/redis/client/Collections.h"
#include "models/base/Tr.h"

namespace lab::files {
namespace {

/// As scanKeys(), with the first tenth of the progress.
QByteArrayList namesMatching(Context& context, const keyspace::KeyFilter& filter)
{
    const qint64 total = context.redis.tryPipeline({Command("DBSIZE")}).front().toInteger();
    QByteArrayList keys;
    QByteArray cursor = "0";
    qint64 seen = 0;
    do {
        const Reply page = context.redis.call(filter.scanCommand(cursor));
        cursor = page[0].toBytes();
        keys << page[1].toList();
        seen = std::min(total, seen + 1000);
        context.progress(seen, 10 * total);
    } while (cursor != "0");
    return sortedUnique(std::move(keys));
}

QByteArray headerOf(KeyType type)
{
    switch (type) {
    case KeyType::SortedSet:
        return "member,score";
    case KeyType::Hash:
        return "field,value";
    case KeyType::Stream:
        return "id,field,value";
    default:
        return type == KeyType::Set ? "member" : "element";
    }
}

QByteArrayList rowsOf(const KeyPart& part)
{
    const auto valueCell = [](const QByteArray& value) { return value.isEmpty() ? value : toCsvCell(value); };
    QByteArrayList rows;
    for (const KeyElement& element : part.elements) {
        rows << toCsvCell(element.name);
        // A spreadsheet would take -inf for a formula.
        if (part.type == KeyType::SortedSet && !element.value.endsWith("inf"))
            rows.last() += ',' + element.value;
        else if (part.type == KeyType::SortedSet || part.type == KeyType::Hash)
            rows.last() += ',' + valueCell(element.value);
    }
    for (const StreamEntry& entry : part.entries) {
        for (qsizetype index = 0; index + 1 < entry.fields.size(); index += 2) {
            rows << toCsvCell(idText(entry.id)) + ',' + toCsvCell(entry.fields[index]) + ','
                        + valueCell(entry.fields[index + 1]);
        }
    }
    return rows;
}

} // namespace

Exported exportKeys(Context& context, const QString& path, const keyspace::KeyFilter& filter)
{
    ExportWriter writer(path);
    KeyReader reader(context.redis, [&](const KeyPart& part) { writer.add(part); });
    reader.read(namesMatching(context, filter),
                [&](qint64 done, qint64 total) { context.progress(total + 9 * done, 10 * total); });
    context.redis.cancellation().check();
    return {writer.finish(), reader.unreadableKeys()};
}

qint64 exportTable(Context& context, const QString& path, const QByteArray& key)
{
    const QByteArray typeName = context.redis.call("TYPE", key).toBytes();
    const KeyType type = keyTypeNamed(typeName);
    if (type == KeyType::None)
        refuse(Tr::tr("%1 does not exist").arg(toShortText(key)));
    if (type == KeyType::String || type == KeyType::Other)
        refuse(Tr::tr("%1 holds %2, which is no table").arg(toShortText(key), describeTypeNamed(typeName)));
    const qint64 length = context.redis.call(lengthCommand(type).constData(), key).toInteger();

    NewFile file(path);
    file.write("\xef\xbb\xbf" + headerOf(type) + "\r\n");
    qint64 count = 0;
    qint64 done = 0;
    const auto write = [&](const KeyPart& part) {
        for (const QByteArray& row : rowsOf(part)) {
            file.write(row + "\r\n");
            ++count;
        }
        done += std::ssize(part.elements) + std::ssize(part.entries);
        context.progress(std::min(done, length), length);
    };
    KeyReader(context.redis, write, KeyReader::Order::HighestFirst).read({key});
    context.redis.cancellation().check();
    file.commit();
    return count;
}

} // namespace lab::files
