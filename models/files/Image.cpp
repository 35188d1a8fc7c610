#include "models/files/Image.h"

#include "models/actions/Action.h"
#include "models/actions/UndoPlan.h"
#include "models/files/KeyReader.h"
#include "models/files/KeyWriter.h"
#include "models/redis/Bytes.h"

namespace lab::files {
namespace {

/// A key without what differs by itself: the cuts between its parts, clock readings, and fields that expire.
struct Essence {
    KeyType type = KeyType::None;
    bool expires = false;
    QByteArray text;
    size_t sequence = 0; ///< a hash of what has an order
    size_t members = 0;  ///< the sum of the hashes of what has none

    QMap<QByteArray, StreamId> groups;

    bool operator==(const Essence&) const = default;

    /// Whether it may have gone with nobody's help.
    bool isFleeting() const { return expires || (type == KeyType::Hash && members == 0); }

    void add(const Part& part)
    {
        type = part.type;
        expires = part.expiresAt.has_value();
        text += part.text;
        if (text.startsWith("HYLL") && text.size() >= 16)
            text.replace(8, 8, QByteArray(8, 0)); // PFCOUNT keeps its last answer there
        for (const Element& element : part.elements) {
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

QByteArrayList differingAmong(Client& client, const QByteArrayList& keys, const Image& image)
{
    return files::differingAmong(client, keys,
                                 [&](const TakePart& take) { std::for_each(image.begin(), image.end(), take); });
}

} // namespace

QByteArrayList differingAmong(Client& client, const QByteArrayList& keys,
                              const std::function<void(const TakePart&)>& forEachPart)
{
    QHash<QByteArray, Essence> expected;
    qint64 room = 4 * UndoRoom::mostChangedBytes;
    forEachPart([&](const Part& part) {
        expected[part.key].add(part);
        room += 2 * part.bytes();
    });
    QHash<QByteArray, Essence> found;
    KeyReader reader(client, [&](const Part& part) {
        if (room -= part.bytes(); room < 0)
            throw Failure(Failure::Kind::Conflict, toShortText(part.key));
        found[part.key].add(part);
    });
    const auto quiet = client.gate().bookkeeping();
    reader.read(keys);
    QByteArrayList differing = keys;
    differing.removeIf([&](const QByteArray& key) {
        const Essence wanted = expected.value(key);
        return !reader.unreadableKeys().contains(key)
               && (found.value(key) == wanted || (!found.contains(key) && wanted.isFleeting()));
    });
    return differing;
}

qint64 bytesOf(const Image& image)
{
    qint64 bytes = 0;
    for (const Part& part : image)
        bytes += part.bytes();
    return bytes;
}

std::optional<Image> takeImage(Client& client, const QByteArrayList& keys, qint64 mostBytes)
{
    Image image;
    const auto quiet = client.gate().bookkeeping();
    try {
        KeyReader(client, [&](const Part& part) {
            if (mostBytes -= part.bytes(); mostBytes < 0)
                throw Failure(Failure::Kind::TooLargeToUndo, {});
            image.push_back(part);
        }).read(keys);
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::TooLargeToUndo)
            throw;
        return std::nullopt;
    }
    return image;
}

void putBack(Client& client, const QByteArrayList& keys, const Image& image)
{
    QSet<QByteArray> others(keys.begin(), keys.end());
    const QSet<QByteArray> wanted = others;
    for (const Part& part : image)
        others.remove(part.key);
    // Deleting first makes room on a server that is full.
    for (const Command& removal : inChunks(Command("UNLINK"), sortedUnique(others.values())))
        client.call(removal);
    KeyWriter writer(client, KeyWriter::Existing::Replace);
    for (const Part& part : image) {
        if (wanted.contains(part.key))
            writer.add(part);
    }
    writer.finish();
}

void putBackOnFullServer(Client& client, const QByteArrayList& keys, const Image& image)
{
    QHash<QByteArray, Image> byKey;
    for (const Part& part : image)
        byKey[part.key].push_back(part);
    QByteArrayList changed = keys;
    changed.removeIf([&](const QByteArray& key) {
        try {
            return byKey.contains(key) && differingAmong(client, {key}, byKey[key]).isEmpty();
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Conflict) // It is far larger than in the image.
                throw;
            return false;
        }
    });
    // DEL frees their memory at once, and UNLINK only later.
    for (const Command& removal : inChunks(Command("DEL"), changed))
        client.call(removal);
    putBack(client, changed, image);
}

Record recordBetween(Record record, const QByteArrayList& keys, Image before, Image after, Written written)
{
    record.bytes = bytesOf(before) + bytesOf(after);
    const auto images = std::make_shared<const std::array<Image, 2>>(std::array{std::move(before), std::move(after)});
    const auto hasStopped = std::make_shared<bool>(false); // half way through a step
    record.restore = [keys, images, written, hasStopped](Scope& scope, Direction direction) {
        Client& client = scope.context.redis;
        const Image& from = direction == Direction::Undo ? images->back() : images->front();
        const Image& to = direction == Direction::Undo ? images->front() : images->back();
        QByteArrayList changed = differingAmong(client, keys, from);
        if (written == Written::Some)
            changed.removeAll(keys.last());
        if (written == Written::Some || *hasStopped)
            changed = differingAmong(client, changed, to);
        if (!changed.isEmpty())
            throw Failure(Failure::Kind::Conflict, toShortText(changed.first()));
        *hasStopped = true;
        putBack(client, keys, to);
        *hasStopped = false;
    };
    return record;
}

} // namespace lab::files
