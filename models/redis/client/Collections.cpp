#include "models/redis/client/Collections.h"

#include "models/base/Bytes.h"
#include "models/redis/protocol/HashSlot.h"

namespace lab {
namespace {

const char* rangeCommand(KeyType type)
{
    return type == KeyType::List ? "LRANGE" : "ZRANGE";
}

QByteArrayList readInPages(Client& client, KeyType type, const QByteArray& key, qint64 most)
{
    QByteArrayList elements;
    QByteArray cursor = "0";
    for (bool more = true; more && elements.size() < most;) {
        if (type == KeyType::Set) {
            const Reply page = client.call("SSCAN", key, cursor, "COUNT", std::min(most, mostAtOnce / 2));
            cursor = page[0].toBytes();
            elements << page[1].toList();
            more = cursor != "0";
        } else {
            const qint64 wanted = std::min(most - elements.size(), mostAtOnce);
            const QByteArrayList page =
                client.call(rangeCommand(type), key, elements.size(), elements.size() + wanted - 1).toList();
            elements << page;
            more = page.size() == wanted;
        }
    }
    return elements;
}

} // namespace

Command scanCommand(const QByteArray& glob, const QByteArray& cursor)
{
    return Command("SCAN", cursor, "MATCH", glob, "COUNT", 1000);
}

FoundKeys scanKeys(Client& client, const QByteArray& glob, qint64 most)
{
    QByteArrayList keys;
    QByteArray cursor = "0";
    do {
        const Reply page = client.call(scanCommand(glob, cursor));
        cursor = page[0].toBytes();
        keys << page[1].toList();
    } while (cursor != "0" && keys.size() < most);
    return {sortedUnique(keys), cursor == "0"};
}

std::vector<QByteArrayList> groupsForScripts(Client& client, const QByteArrayList& keys)
{
    std::vector<QByteArrayList> groups;
    for (const QByteArrayList& together : client.isCluster() ? bySlot(keys) : std::vector{keys}) {
        for (const Command& chunk : inChunks({}, together))
            groups.push_back(chunk.words());
    }
    return groups;
}

Replies tryInRounds(Client& client, const Commands& commands)
{
    constexpr qsizetype round = 1000;
    Replies replies;
    replies.reserve(commands.size());
    for (qsizetype first = 0; first < std::ssize(commands); first += round) {
        const qsizetype end = std::min<qsizetype>(first + round, std::ssize(commands));
        for (Reply& reply : client.tryPipeline({commands.begin() + first, commands.begin() + end}))
            replies.push_back(std::move(reply));
    }
    return replies;
}

const QByteArrayList& Collection::checked() const
{
    if (failure)
        throw Failure(*failure);
    return elements;
}

std::vector<Collection> readCollections(Client& client, KeyType type, const QByteArrayList& keys, qint64 most)
{
    const Commands measures = commandPerKey(lengthCommand(type), keys);
    const Replies sizes = [&] {
        const auto quiet = client.gate().bookkeeping();
        return tryInRounds(client, measures);
    }();

    std::vector<Collection> collections(sizes.size());
    Commands reads;
    std::vector<size_t> readFor;
    for (size_t index = 0; index < sizes.size(); ++index) {
        const QByteArray key = measures[index].key();
        Collection& collection = collections[index];
        if (sizes[index].isError()) {
            collection.failure = client.failureOf(measures[index], sizes[index]);
            continue;
        }
        collection.size = sizes[index].toInteger();
        if (collection.size > std::min(most, mostAtOnce)) {
            collection.elements = readInPages(client, type, key, most);
        } else {
            reads.push_back(type == KeyType::Set ? Command("SMEMBERS", key) : Command(rangeCommand(type), key, 0, -1));
            readFor.push_back(index);
        }
    }
    const Replies contents = tryInRounds(client, reads);
    for (size_t index = 0; index < contents.size(); ++index) {
        Collection& collection = collections[readFor[index]];
        collection.elements = contents[index].toList();
        collection.size = collection.elements.size();
        if (contents[index].isError())
            collection.failure = client.failureOf(reads[index], contents[index]);
    }
    for (Collection& collection : collections) {
        if (type != KeyType::List)
            collection.elements = sortedUnique(collection.elements);
        if (collection.elements.size() > most)
            collection.elements.resize(most);
    }
    return collections;
}

QByteArrayList readSet(Client& client, const QByteArray& key)
{
    return readCollections(client, KeyType::Set, {key}).front().checked();
}

} // namespace lab
