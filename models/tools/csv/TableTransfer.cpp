#include "models/tools/csv/TableTransfer.h"

#include "models/base/Bytes.h"
#include "models/base/Csv.h"
#include "models/base/Files.h"
#include "models/base/Tr.h"
#include "models/redis/batch/BatchScript.h"
#include "models/redis/transfer/KeyPart.h"
#include "models/redis/transfer/KeyReader.h"
#include "models/undo/UndoPlan.h"

namespace lab::files {

namespace {

/// If another client pushed between two commands, undo could not tell its entries from these. So rows that undo can
/// keep go in one batch. Gives whether they did.
bool appendAtOnce(Client& client, const QByteArray& key, const std::vector<TableEntry>& entries)
{
    constexpr qint64 forEachRow = 32;
    QByteArrayList rows;
    qint64 bytes = 0;
    for (const TableEntry& entry : entries) {
        if (bytes += forEachRow + entry.member.size(); bytes > UndoRoom::mostChangedBytes || !client.canCommit())
            return false;
        rows << entry.member;
    }
    client.commit(Batch().addEach(Command("RPUSH", key), rows));
    return true;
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

qint64 requireTableKey(Client& client, const QByteArray& key, TableKind kind)
{
    const auto quiet = client.gate().bookkeeping();
    const KeyType actual = keyTypeNamed(client.call("TYPE", key).toBytes());
    if (actual != KeyType::None && actual != keyTypeOf(kind))
        throw wrongType(key, actual, keyTypeOf(kind));
    return actual == KeyType::None ? 0 : client.call(lengthCommand(actual).constData(), key).toInteger();
}

void writeTable(Context& context, const QByteArray& key, TableKind kind, const std::vector<TableEntry>& entries)
{
    Client& client = context.redis;
    const bool exists = requireTableKey(client, key, kind) > 0;
    client.cancellation().check();
    if (exists && kind == TableKind::List && client.observer() != nullptr && appendAtOnce(client, key, entries))
        return;
    const auto resume = qScopeGuard([&client, before = client.cancellation()] { client.setCancellation(before); });
    client.setCancellation({});

    for (qint64 done = 0, next = 0; done < std::ssize(entries); done = next) {
        Command command(addingCommand(keyTypeOf(kind)), key);
        for (qint64 bytes = 0;
             next < std::min<qint64>(std::ssize(entries), done + KeyPart::usualElements) && bytes < KeyPart::usualBytes;
             ++next) {
            const TableEntry& entry = entries[static_cast<size_t>(next)];
            if (kind == TableKind::SortedSet)
                command.append(entry.value);
            command.append(entry.member);
            if (kind == TableKind::Hash)
                command.append(entry.value);
            bytes += entry.member.size() + entry.value.size();
        }
        try {
            client.call(command);
        } catch (const Failure& failure) {
            if (done == 0)
                throw;
            throw Failure(failure.kind(),
                          Tr::tr("The import stopped at line %1, with the rows above it written: %2")
                              .arg(QString::number(entries[static_cast<size_t>(done)].line), failure.message()));
        }
        context.progress(next, std::ssize(entries));
    }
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
