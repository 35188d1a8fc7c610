#include "models/tools/values/StreamPager.h"

#include "models/actions/Json.h"
#include "models/base/Bytes.h"
#include "models/tools/values/Limits.h"
#include "models/tools/values/RankedPager.h"

namespace lab::values {
namespace {

/// Within this many entries of either end, a position is found exactly, by counting.
constexpr qint64 mostCountedOff = 2000;

QByteArray jsonString(const QByteArray& bytes)
{
    const auto standsForItself = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    if (std::all_of(bytes.begin(), bytes.end(), standsForItself))
        return '"' + bytes + '"';
    return toCompactJson(isUtf8(bytes) ? QString::fromUtf8(bytes) : toText(bytes));
}

Element streamElement(const Reply& entry)
{
    const QByteArray fields = fieldsAsJson(entry[1]);
    return {entry[0].toBytes(), fields.left(mostCellBytes), fields.size()};
}

/// Interpolates between two ids: along their times, or along their sequence numbers if the times are equal.
struct IdScale {
    QByteArray newest;
    QByteArray oldest;

    static quint64 part(const QByteArray& id, int which) { return id.split('-').value(which).toULongLong(); }
    int varying() const { return part(newest, 0) == part(oldest, 0) ? 1 : 0; }
    double span() const { return static_cast<double>(part(newest, varying()) - part(oldest, varying())); }

    QByteArray idAt(double share) const
    {
        const QByteArray number = QByteArray::number(part(newest, varying()) - static_cast<quint64>(span() * share));
        return varying() == 0 ? number : QByteArray::number(part(newest, 0)) + '-' + number;
    }
    double shareOf(const QByteArray& id) const
    {
        return static_cast<double>(part(newest, varying()) - part(id, varying())) / std::max(1.0, span());
    }
};

IdScale readIdScale(Client& redis, const QByteArray& key)
{
    const Replies ends =
        redis.pipeline({Command("XREVRANGE", key, "+", "-", "COUNT", 1), Command("XRANGE", key, "-", "+", "COUNT", 1)});
    return {ends[0][0][0].toBytes(), ends[1][0][0].toBytes()};
}

} // namespace

QByteArray fieldsAsJson(const Reply& fields)
{
    QByteArrayList pairs;
    for (size_t index = 0; index < fields.elements().size(); index += 2)
        pairs << jsonString(fields[index].toBytes()) + ": " + jsonString(fields[index + 1].toBytes());
    return '{' + pairs.join(", ") + '}';
}

ElementPage StreamPager::read(Client& redis, qint64 offset, qint64 count)
{
    const qint64 length = redis.call("XLEN", m_query.key).toInteger();
    m_elementsPerReply = elementsPerReply(redis, m_query.key, length);
    if (!m_query.filter.isEmpty()) {
        return m_paging.read([&](const QByteArray& cursor, qint64 most) { return search(redis, cursor, most); }, length,
                             offset, count);
    }
    ElementPage page = readPage(redis, length, offset, count);
    m_lastIds.clear();
    for (const Element& entry : page.items)
        m_lastIds << entry.name;
    m_lastOffset = page.offset;
    m_lastLength = length;
    return page;
}

ElementPage StreamPager::readPage(Client& redis, qint64 length, qint64 offset, qint64 count) const
{
    const bool goesOn = offset < m_lastOffset + m_lastIds.size() && offset + count > m_lastOffset;
    if (offset > 0 && offset + count < length && goesOn)
        return readAround(redis, length, offset, count);
    Elements entries;
    if (offset <= mostCountedOff) {
        entries = readFrom(redis, "+", Toward::Older, offset + count);
        entries.erase(entries.begin(), entries.begin() + std::min<qint64>(offset, std::ssize(entries)));
    } else if (length - offset <= mostCountedOff) {
        entries = readFrom(redis, "-", Toward::Newer, length - offset);
    } else {
        const double share = static_cast<double>(offset) / static_cast<double>(length);
        entries = readFrom(redis, readIdScale(redis, m_query.key).idAt(share), Toward::Older, count);
        if (std::ssize(entries) < count)
            entries = readFrom(redis, "-", Toward::Newer, count);
    }
    entries.resize(std::min(entries.size(), static_cast<size_t>(count)));
    return {length, offset, std::move(entries)};
}

ElementPage StreamPager::readAround(Client& redis, qint64 length, qint64 offset, qint64 count) const
{
    const qint64 anchor = std::max(offset, m_lastOffset);
    const QByteArray id = m_lastIds[anchor - m_lastOffset];
    Elements entries = readFrom(redis, '(' + id, Toward::Newer, anchor - offset);
    const bool metNewest = std::ssize(entries) < anchor - offset;
    const Elements older = readFrom(redis, id, Toward::Older, count - std::ssize(entries));
    entries.insert(entries.end(), older.begin(), older.end());
    if (entries.empty()) // The last page has been trimmed away.
        entries = readFrom(redis, "-", Toward::Newer, count - 1);

    const qint64 last = std::max<qint64>(0, length - std::ssize(entries));
    const qint64 pushedDown = std::min(offset + std::max<qint64>(0, length - m_lastLength), last);
    return {length, metNewest ? 0 : (std::ssize(entries) < count ? last : pushedDown), std::move(entries)};
}

std::optional<qint64> StreamPager::locate(Client& redis, const QByteArray& id)
{
    const Elements found = m_query.filter.isEmpty() ? readFrom(redis, id, Toward::Newer, 1) : Elements();
    if (found.empty())
        return std::nullopt;
    const QByteArray& name = found.front().name;
    m_lastLength = redis.call("XLEN", m_query.key).toInteger();
    const auto countFrom = [&](Toward toward) {
        return std::ssize(readFrom(redis, '(' + name, toward, mostCountedOff));
    };
    if (const qint64 newer = countFrom(Toward::Newer); newer < mostCountedOff) {
        m_lastOffset = newer;
    } else if (const qint64 older = countFrom(Toward::Older); older < mostCountedOff) {
        m_lastOffset = m_lastLength - 1 - older;
    } else {
        const double share = readIdScale(redis, m_query.key).shareOf(name);
        m_lastOffset = mostCountedOff + qRound64(share * static_cast<double>(m_lastLength - 1 - 2 * mostCountedOff));
    }
    m_lastIds = {name};
    return m_lastOffset;
}

Elements StreamPager::readFrom(Client& redis, QByteArray start, Toward toward, qint64 count) const
{
    const bool older = toward == Toward::Older;
    Elements entries;
    while (std::ssize(entries) < count) {
        const qint64 asked = std::min(m_elementsPerReply, count - std::ssize(entries));
        const Reply reply =
            redis.call(older ? "XREVRANGE" : "XRANGE", m_query.key, start, older ? "-" : "+", "COUNT", asked);
        for (const Reply& entry : reply.elements())
            entries.push_back(streamElement(entry));
        if (std::ssize(reply.elements()) < asked)
            break;
        start = '(' + entries.back().name;
    }
    if (!older)
        std::reverse(entries.begin(), entries.end());
    return entries;
}

CursorPaging::Chunk StreamPager::search(Client& redis, const QByteArray& cursor, qint64 count) const
{
    CursorPaging::Chunk chunk{.looked = std::min(count, m_elementsPerReply)};
    const Reply reply =
        redis.call("XREVRANGE", m_query.key, cursor.isEmpty() ? "+" : cursor, "-", "COUNT", chunk.looked);
    for (const Reply& entry : reply.elements()) {
        if (m_query.admits(entry[0].toBytes() + ' ' + entry[1].toList().join(' ')))
            chunk.elements.push_back(streamElement(entry));
    }
    if (std::ssize(reply.elements()) == chunk.looked)
        chunk.next = '(' + reply.elements().back()[0].toBytes();
    return chunk;
}

} // namespace lab::values
