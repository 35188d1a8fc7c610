#include "models/tools/csv/TableImport.h"

#include "models/undo/UndoPlan.h"
#include "models/redis/transfer/KeyPart.h"
#include "models/redis/batch/BatchScript.h"
#include "models/base/Tr.h"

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

} // namespace lab::files
