#include "models/tools/values/CursorPaging.h"

#include <QDeadlineTimer>

namespace lab::values {
namespace {

// A scan visits the buckets of a hash table in the order of their numbers read backwards, bit by bit. So a cursor
// tells how far the scan has come, from 0 to 1, and one can be made up for any such share. Redis promises only that a
// made-up cursor does no harm; the tests show that every supported server starts there.

quint32 withBitsReversed(quint32 bits)
{
    quint32 reversed = 0;
    for (int bit = 0; bit < 32; ++bit, bits >>= 1)
        reversed = reversed << 1 | (bits & 1);
    return reversed;
}

constexpr double cursorsInAll = 4'294'967'296.0;

double shareBefore(const QByteArray& cursor)
{
    return withBitsReversed(static_cast<quint32>(cursor.toULongLong())) / cursorsInAll;
}

// Returns a cursor that is this far into a scan. `share` must be below 1.
QByteArray cursorAfter(double share)
{
    return QByteArray::number(withBitsReversed(static_cast<quint32>(share * cursorsInAll)));
}

} // namespace

ElementPage CursorPaging::read(const ChunkReader& step, qint64 size, qint64 offset, qint64 count)
{
    constexpr int sliceMs = 30;
    if (!m_reading || m_reading->offset != offset || m_reading->count != count)
        m_reading = beginRead(size, offset, count);
    PageRead& reading = *m_reading;
    const auto hasArrived = [&] { return reading.hasEnded || reading.position >= offset + count; };
    int alignmentsLeft = 2;
    for (const QDeadlineTimer slice(sliceMs); !hasArrived() && !slice.hasExpired();) {
        advance(step, reading);
        if (reading.hasEnded && m_hasJumped && reading.position != size && --alignmentsLeft >= 0) {
            alignWithEnd(reading, size);
            reading = beginRead(size, offset, count);
        }
    }

    if (reading.hasEnded || reading.position > m_known) {
        m_known = reading.position;
        m_knowsEnd = reading.hasEnded;
    }
    const qint64 total = m_isFiltered || reading.hasEnded ? m_known : std::max(size, reading.position + 1);
    ElementPage page{total, offset, reading.found, !m_isFiltered || m_knowsEnd};
    if (hasArrived()) {
        m_reading.reset();
        m_last = page;
        return page;
    }
    if (m_last && m_last->offset == offset)
        page.items = m_last->items; // Reading a page again must not empty the table meanwhile.
    const qint64 way = m_isFiltered ? size : offset + count;
    page.percentWalked = static_cast<int>(std::min<qint64>(99, 100 * reading.mark.looked / std::max<qint64>(1, way)));
    return page;
}

CursorPaging::PageRead CursorPaging::beginRead(qint64 size, qint64 offset, qint64 count)
{
    constexpr qint64 longestWalk = 1000;
    constexpr qint64 runUp = 200;
    const auto after = m_marks.upper_bound(offset);
    auto start = std::prev(after);
    if (const qint64 landing = std::min(offset, size) - runUp; !m_isFiltered && landing - start->first > longestWalk) {
        // The cursor is interpolated between the bookmarks on either side, so that adjacent pages join up.
        const bool isLast = after == m_marks.end();
        const double from = shareBefore(start->second.cursor);
        const double to = isLast ? 1 : shareBefore(after->second.cursor);
        const double part = static_cast<double>(landing - start->first)
                            / static_cast<double>((isLast ? size : after->first) - start->first);
        start = m_marks.emplace_hint(after, landing, Bookmark{cursorAfter(from + part * (to - from)), landing});
        m_hasJumped = true;
    }
    return {offset, count, start->first, start->first, start->second};
}

void CursorPaging::alignWithEnd(const PageRead& reading, qint64 size)
{
    const auto start = m_marks.find(reading.start);
    if (reading.start == 0 || start == m_marks.end())
        return;
    const Bookmark mark = start->second;
    const qint64 truly = reading.start + size - reading.position;
    m_marks.erase(m_marks.lower_bound(std::clamp<qint64>(truly, 1, reading.start)), m_marks.end());
    if (truly > 0)
        m_marks[truly] = mark;
}

void CursorPaging::advance(const ChunkReader& step, PageRead& reading)
{
    constexpr qint64 longStride = 1000;
    constexpr qint64 shortStride = 250;
    const bool isFar = m_isFiltered || reading.offset - reading.position > longStride;
    Chunk chunk = step(reading.mark.cursor, isFar ? longStride : shortStride);
    const qint64 from = reading.position;
    for (Element& element : chunk.elements) {
        if (reading.position >= reading.offset && std::ssize(reading.found) < reading.count) {
            if (reading.names.contains(element.name))
                continue;
            reading.names << element.name;
            reading.found.push_back(std::move(element));
        }
        ++reading.position;
    }
    reading.hasEnded = !chunk.next;
    reading.mark = {chunk.next.value_or(""), reading.mark.looked + chunk.looked};
    // The marks that were passed date from before any writes since.
    m_marks.erase(m_marks.upper_bound(from), reading.hasEnded ? m_marks.end() : m_marks.upper_bound(reading.position));
    if (!reading.hasEnded && reading.position > from)
        m_marks[reading.position] = reading.mark;
}

} // namespace lab::values
