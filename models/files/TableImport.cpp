#include "models/files/TableImport.h"

#include "models/files/Part.h"
#include "models/redis/BatchScript.h"
#include "models/redis/Tr.h"

namespace lab::files {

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
    requireTableKey(client, key, kind);
    client.cancellation().check();
    const auto resume = qScopeGuard([&client, before = client.cancellation()] { client.setCancellation(before); });
    client.setCancellation({});

    for (qint64 done = 0, next = 0; done < std::ssize(entries); done = next) {
        Command command(addingCommand(keyTypeOf(kind)), key);
        for (qint64 bytes = 0;
             next < std::min<qint64>(std::ssize(entries), done + Part::usualElements) && bytes < Part::usualBytes;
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
