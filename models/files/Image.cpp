#include "models/files/Image.h"

#include "models/actions/Action.h"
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
    QByteArrayList sequence;
    QMap<QByteArray, QByteArray> members;

    bool operator==(const Essence&) const = default;

    /// Whether it may have gone with nobody's help.
    bool isFleeting() const { return expires || (type == KeyType::Hash && members.isEmpty()); }

    void add(const Part& part)
    {
        type = part.type;
        expires = part.expiresAt.has_value();
        text += part.text;
        if (text.startsWith("HYLL") && text.size() >= 16)
            text.replace(8, 8, QByteArray(8, 0)); // PFCOUNT keeps its last answer there
        for (const Element& element : part.elements) {
            if (type == KeyType::List)
                sequence << element.name;
            else if (type == KeyType::SortedSet)
                members.insert(element.name, Score::fromReply(element.value).toBytes());
            else if (!element.expiresAt)
                members.insert(element.name, element.value);
        }
        for (const StreamEntry& entry : part.entries) {
            if (!entry.fields.isEmpty())
                sequence << idText(entry.id) << entry.fields;
        }
        if (part.group) {
            members.insert("group " + part.group->name, idText(part.group->lastId));
            for (const PendingEntry& entry : part.group->pending)
                members.insert(idText(entry.id) + ' ' + part.group->name, entry.consumer);
        }
    }
};

void requireAsIn(Client& client, const QByteArrayList& keys, const Image& image)
{
    QHash<QByteArray, Essence> expected;
    for (const Part& part : image)
        expected[part.key].add(part);
    const auto fail = [](const QByteArray& key) { throw Failure(Failure::Kind::Conflict, toShortText(key)); };

    QHash<QByteArray, Essence> found;
    qint64 room = 4 * bytesOf(image) + Part::usualBytes;
    KeyReader reader(client, [&](const Part& part) {
        if (room -= part.bytes(); room < 0)
            fail(part.key);
        found[part.key].add(part);
    });
    const auto quiet = client.gate().bookkeeping();
    reader.read(keys);
    for (const QByteArray& key : keys) {
        const Essence wanted = expected.value(key);
        if (reader.moduleKeys().contains(key)
            || (found.value(key) != wanted && (found.contains(key) || !wanted.isFleeting())))
            fail(key);
    }
}

} // namespace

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

Record recordBetween(Record record, const QByteArrayList& keys, Image before, Image after)
{
    const auto images = std::make_shared<const std::array<Image, 2>>(std::array{std::move(before), std::move(after)});
    // The history weighs a record by its changes, so they get the same bytes, which they share with the images.
    QByteArrayList& weight = record.changes[{}].before.content;
    for (const Image& image : *images) {
        for (const Part& part : image) {
            weight << part.key << part.text;
            for (const Element& element : part.elements)
                weight << element.name << element.value;
            for (const StreamEntry& entry : part.entries)
                weight << entry.fields;
        }
    }
    record.restore = [keys, images](Scope& scope, Direction direction) {
        const bool back = direction == Direction::Undo;
        requireAsIn(scope.context.redis, keys, back ? images->back() : images->front());
        putBack(scope.context.redis, keys, back ? images->front() : images->back());
    };
    return record;
}

} // namespace lab::files
