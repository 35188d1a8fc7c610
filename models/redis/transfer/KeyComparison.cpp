#include "models/redis/transfer/KeyComparison.h"

#include "models/base/Bytes.h"
#include "models/base/Score.h"
#include "models/redis/transfer/KeyReader.h"

namespace lab {

namespace {

/// A key's content without what differs by itself: the cuts between its parts, clock readings, and fields that expire.
struct KeyDigest {
    KeyType type = KeyType::None;
    bool expires = false;
    QByteArray text;
    size_t sequence = 0; ///< A hash of the elements that have an order.
    size_t members = 0;  ///< The sum of the hashes of the elements that have no order.

    QMap<QByteArray, StreamId> groups;

    bool operator==(const KeyDigest&) const = default;

    /// Returns whether the key may have gone without anybody deleting it.
    bool mayHaveExpired() const { return expires || (type == KeyType::Hash && members == 0); }

    void add(const KeyPart& part)
    {
        type = part.type;
        expires = part.expiresAt.has_value();
        text += part.text;
        if (text.startsWith("HYLL") && text.size() >= 16)
            text.replace(8, 8, QByteArray(8, 0)); // PFCOUNT keeps its last answer there
        for (const KeyElement& element : part.elements) {
            if (type == KeyType::List)
                sequence = qHashMulti(0, sequence, element.name);
            else if (type == KeyType::SortedSet)
                members += hashOf(element.name, Score::fromReply(element.value).toBytes());
            else if (!element.expiresAt)
                members += hashOf(element.name, element.value);
        }
        for (const StreamEntry& entry : part.entries) {
            if (!entry.fields.isEmpty())
                sequence = qHashMulti(0, sequence, idText(entry.id), entry.fields);
        }
        if (part.group) {
            groups.insert(part.group->name, part.group->lastId);
            for (const PendingEntry& entry : part.group->pending)
                members += hashOf(idText(entry.id) + ' ' + part.group->name, entry.consumer);
        }
    }

    static size_t hashOf(const QByteArray& name, const QByteArray& value) { return qHash(value, qHash(name, 1)); }
};

} // namespace

QByteArrayList differingAmong(Client& client, const QByteArrayList& keys,
                              const std::function<void(const KeyPartSink&)>& forEachPart)
{
    QHash<QByteArray, KeyDigest> expected;
    qint64 room = 32LL * 1024 * 1024; // Keys that have grown by more are not read to their end.
    forEachPart([&](const KeyPart& part) {
        expected[part.key].add(part);
        room += 2 * part.bytes();
    });
    QHash<QByteArray, KeyDigest> found;
    KeyReader reader(client, [&](const KeyPart& part) {
        if (room -= part.bytes(); room < 0)
            throw Failure(Failure::Kind::Conflict, toShortText(part.key));
        found[part.key].add(part);
    });
    const auto quiet = client.gate().bookkeeping();
    reader.read(keys);
    QByteArrayList differing = keys;
    differing.removeIf([&](const QByteArray& key) {
        const KeyDigest wanted = expected.value(key);
        return !reader.unreadableKeys().contains(key)
               && (found.value(key) == wanted || (!found.contains(key) && wanted.mayHaveExpired()));
    });
    return differing;
}

} // namespace lab
