#include "models/tools/values/RankedPager.h"

#include "models/base/Score.h"
#include "models/redis/client/Collections.h"
#include "models/tools/values/Limits.h"

namespace lab::values {

qint64 elementsPerReply(Client& redis, const QByteArray& key, qint64 length)
{
    constexpr qint64 quickBytes = 1024LL * 1024;
    const Reply bytes = redis.tryPipeline({Command("MEMORY", "USAGE", key)}).front();
    return std::clamp<qint64>(quickBytes * length / std::max<qint64>(1, bytes.toInteger()), 1, mostAtOnce);
}

ElementPage RankedPager::read(Client& redis, qint64 offset, qint64 count)
{
    const qint64 length = redis.call(isList() ? "LLEN" : "ZCARD", m_query.key).toInteger();
    m_elementsPerReply = elementsPerReply(redis, m_query.key, length);
    const auto step = [&](const QByteArray& cursor, qint64 most) -> CursorPaging::Chunk {
        const qint64 first = cursor.toLongLong();
        const qint64 looked = std::min(most, m_elementsPerReply);
        return {readRange(redis, first, looked),
                first + looked < length ? std::optional(QByteArray::number(first + looked)) : std::nullopt, looked};
    };
    ElementPage page = m_query.filter.isEmpty()
                           ? ElementPage{length, offset, readRange(redis, offset, std::min(count, length - offset))}
                           : m_paging.read(step, length, offset, count);
    if (isList())
        nameEntries(page.items, length);
    return page;
}

std::optional<qint64> RankedPager::locate(Client& redis, const QByteArray& name)
{
    if (!m_query.filter.isEmpty())
        return std::nullopt;
    if (isList())
        return name.toLongLong();
    const Reply rank = redis.call(m_query.highestFirst ? "ZREVRANK" : "ZRANK", m_query.key, name);
    return rank.isNil() ? std::nullopt : std::optional(rank.toInteger());
}

Elements RankedPager::readRange(Client& redis, qint64 first, qint64 count) const
{
    const QByteArray& key = m_query.key;
    Elements elements;
    QSet<QByteArray> members; // A member may move from one range to the next while they are read.
    for (qint64 start = first; start < first + count; start += m_elementsPerReply) {
        const qint64 last = std::min(start + m_elementsPerReply, first + count) - 1;
        const Reply reply =
            isList() ? redis.call("LRANGE", key, start, last)
                     : redis.call(m_query.highestFirst ? "ZREVRANGE" : "ZRANGE", key, start, last, "WITHSCORES");
        qint64 index = start;
        for (size_t at = 0; at < reply.elements().size(); at += isList() ? 1 : 2, ++index) {
            const QByteArray text = reply[at].toBytes();
            if (!m_query.admits(text) || members.contains(text))
                continue;
            if (isList()) {
                elements.push_back({QByteArray::number(index), text.left(mostCellBytes), text.size(), index});
                continue;
            }
            members << text;
            elements.push_back(
                {.name = text, .value = Score::fromReply(reply[at + 1].toBytes()).toBytes(), .index = index});
        }
    }
    return elements;
}

/// Entries have no identity, so the shift that explains most of the last page tells which is which.
void RankedPager::nameEntries(Elements& entries, qint64 length)
{
    constexpr qint64 farthestShift = 100;
    QHash<qint64, size_t> now;
    for (const Element& entry : entries)
        now.insert(entry.index, qHash(entry.value));
    const auto agreement = [&](qint64 shift) {
        qint64 balance = 0;
        for (auto last = m_lastEntries.cbegin(); last != m_lastEntries.cend(); ++last) {
            if (const auto moved = now.constFind(last.key() + shift); moved != now.cend())
                balance += *moved == *last ? 1 : -1;
        }
        return balance;
    };
    qint64 best = 0;
    const qint64 unmoved = agreement(0);
    const bool differs = std::any_of(now.keyBegin(), now.keyEnd(), [&](qint64 index) {
        return m_lastEntries.value(index, now.value(index)) != now.value(index);
    });
    // An edit in a list that repeats itself must not pass for a shift.
    if (differs && (length != m_lastLength || unmoved < 0)) {
        qint64 most = std::max<qint64>(0, unmoved);
        const auto consider = [&](qint64 shift) {
            if (const qint64 balance = agreement(shift); balance > most)
                std::tie(best, most) = std::pair(shift, balance);
        };
        consider(length - m_lastLength);
        for (qint64 distance = 1; distance <= farthestShift; ++distance) {
            consider(distance);
            consider(-distance);
        }
    }
    m_headName -= best;
    m_lastEntries = now;
    m_lastLength = length;
    for (Element& entry : entries) {
        entry.name = QByteArray::number(m_headName + entry.index);
        entry.listLength = length;
    }
}

} // namespace lab::values
