#include "models/undo/DeletedKeys.h"

#include "models/base/Bytes.h"
#include "models/redis/transfer/KeyComparison.h"
#include "models/redis/transfer/KeyWriter.h"

#include <QDataStream>

namespace lab {
namespace {

// One list of members serves both directions: `code` is a function that either writes or reads the value it is given.

template <class Codec, class T, class CodeValue>
void codeOptional(Codec& code, std::optional<T>& optional, CodeValue codeValue)
{
    bool isThere = optional.has_value();
    code(isThere);
    if (isThere)
        codeValue(optional ? *optional : optional.emplace());
}

template <class Codec, class T, class CodeItem>
void codeEach(Codec& code, std::vector<T>& items, CodeItem codeItem)
{
    quint64 count = items.size();
    code(count);
    items.resize(count);
    std::for_each(items.begin(), items.end(), codeItem);
}

template <class Codec>
void codePart(Codec code, KeyPart& part)
{
    code(part.type);
    codeOptional(code, part.expiresAt, code);
    codeOptional(code, part.stream, [&](StreamState& state) {
        code(state.lastId);
        codeOptional(code, state.entriesAdded, code);
        codeOptional(code, state.maxDeletedId, code);
    });
    code(part.text);
    codeEach(code, part.elements, [&](KeyElement& element) {
        code(element.name);
        if (part.type == KeyType::Hash || part.type == KeyType::SortedSet)
            code(element.value);
        if (part.type == KeyType::Hash)
            codeOptional(code, element.expiresAt, code);
    });
    codeEach(code, part.entries, [&](StreamEntry& entry) {
        code(entry.id);
        code(entry.fields);
    });
    codeOptional(code, part.group, [&](ConsumerGroup& group) {
        code(group.name);
        code(group.lastId);
        codeOptional(code, group.entriesRead, code);
        code(group.consumers);
        codeEach(code, group.pending, [&](PendingEntry& entry) {
            code(entry.id);
            code(entry.consumer);
            code(entry.deliveredAt);
            code(entry.deliveries);
        });
    });
}

void unlinkAll(Client& client, const QByteArrayList& keys)
{
    for (const Command& removal : inChunks(Command("UNLINK"), keys))
        client.call(removal);
}

} // namespace

qint64 contentBytesOf(const KeyPart& part)
{
    constexpr qint64 forEachPart = 16;
    constexpr qint64 forEachPending = 32;
    qint64 bytes = forEachPart + part.key.size() + part.text.size();
    for (const KeyElement& element : part.elements)
        bytes += std::max<qint64>(1, element.name.size() + element.value.size());
    for (const StreamEntry& entry : part.entries) {
        for (const QByteArray& word : entry.fields)
            bytes += std::max<qint64>(1, word.size());
    }
    return bytes + (part.group ? forEachPending * std::ssize(part.group->pending) : 0);
}

void KeyCopy::add(const KeyPart& part)
{
    m_key = part.key;
    m_contentBytes += contentBytesOf(part);
    QDataStream stream(&m_packed, QIODevice::Append);
    KeyPart packed = part;
    codePart([&stream](auto& value) { stream << value; }, packed);
}

void KeyCopy::forEachPart(const KeyPartSink& take) const
{
    for (QDataStream stream(m_packed); !stream.atEnd();) {
        KeyPart part{m_key};
        codePart([&stream](auto& value) { stream >> value; }, part);
        take(part);
    }
}

void DeletedKeys::add(KeyCopy copy)
{
    copy.squeeze();
    m_copies.push_back(std::move(copy));
}

qint64 DeletedKeys::memoryBytes() const
{
    qint64 bytes = 0;
    for (const KeyCopy& copy : m_copies)
        bytes += copy.memoryBytes();
    return bytes;
}

QByteArrayList DeletedKeys::keys() const
{
    QByteArrayList names;
    for (const KeyCopy& copy : m_copies)
        names << copy.key();
    return names;
}

void DeletedKeys::requireAbsent(Client& client)
{
    const QByteArrayList found = existingAmong(client, keys());
    const QByteArrayList foreign = m_hasFailed ? differingAmong(client, found) : found;
    const QSet<QByteArray> existing(foreign.begin(), foreign.end());
    m_alreadyBack = QSet<QByteArray>(found.begin(), found.end()) - existing;
    std::erase_if(m_copies, [&](const KeyCopy& copy) { return copy.mayStillExist && existing.contains(copy.key()); });
    for (const KeyCopy& copy : m_copies) {
        if (existing.contains(copy.key()))
            throw Failure(Failure::Kind::Conflict, toShortText(copy.key()));
    }
}

void DeletedKeys::putBack(Client& client)
{
    KeyWriter writer(client, KeyWriter::Existing::Refuse);
    try {
        m_hasFailed = true;
        for (const KeyCopy& copy : m_copies) {
            if (!m_alreadyBack.contains(copy.key()))
                copy.forEachPart([&](const KeyPart& part) { writer.add(part); });
        }
        writer.finish();
        m_hasFailed = false;
    } catch (const Failure& failure) {
        const auto resume = qScopeGuard([&client, before = client.cancellation()] { client.setCancellation(before); });
        client.setCancellation({});
        if (!failure.lostConnection())
            unlinkAll(client, existingAmong(client, writer.touchedKeys()));
        throw;
    }
}

QByteArrayList DeletedKeys::differingAmong(Client& client, const QByteArrayList& names) const
{
    return lab::differingAmong(client, names, [this](const KeyPartSink& take) {
        for (const KeyCopy& copy : m_copies)
            copy.forEachPart(take);
    });
}

void DeletedKeys::requireUnchanged(Client& client) const
{
    const QByteArrayList changed = differingAmong(client, keys());
    if (!changed.isEmpty())
        throw Failure(Failure::Kind::Conflict, toShortText(changed.first()));
}

void DeletedKeys::deleteAgain(Client& client) const
{
    unlinkAll(client, keys());
}

} // namespace lab
