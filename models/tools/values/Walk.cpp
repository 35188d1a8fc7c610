#include "models/tools/values/Walk.h"

#include "models/tools/values/ScanCursor.h"

#include <QDeadlineTimer>

namespace lab::values {

ElementPage Walk::read(const Stepper& step, qint64 size, qint64 offset, qint64 count)
{
    constexpr int sliceMs = 30;
    if (!m_trip || m_trip->offset != offset || m_trip->count != count)
        m_trip = setOut(size, offset, count);
    Trip& trip = *m_trip;
    const auto hasArrived = [&] { return trip.hasEnded || trip.position >= offset + count; };
    int alignmentsLeft = 2;
    for (const QDeadlineTimer slice(sliceMs); !hasArrived() && !slice.hasExpired();) {
        advance(step, trip);
        if (trip.hasEnded && m_hasLeapt && trip.position != size && --alignmentsLeft >= 0) {
            alignWithEnd(trip, size);
            trip = setOut(size, offset, count);
        }
    }

    if (trip.hasEnded || trip.position > m_known) {
        m_known = trip.position;
        m_knowsEnd = trip.hasEnded;
    }
    const qint64 total = m_leavesOut || trip.hasEnded ? m_known : std::max(size, trip.position + 1);
    ElementPage page{total, offset, trip.found, !m_leavesOut || m_knowsEnd};
    if (hasArrived()) {
        m_trip.reset();
        m_last = page;
        return page;
    }
    if (m_last && m_last->offset == offset)
        page.items = m_last->items; // a second look must not empty the table meanwhile
    const qint64 way = m_leavesOut ? size : offset + count;
    page.percentWalked = static_cast<int>(std::min<qint64>(99, 100 * trip.mark.looked / std::max<qint64>(1, way)));
    return page;
}

Walk::Trip Walk::setOut(qint64 size, qint64 offset, qint64 count)
{
    constexpr qint64 longestWalk = 1000;
    constexpr qint64 runUp = 200;
    const auto after = m_marks.upper_bound(offset);
    auto start = std::prev(after);
    if (const qint64 landing = std::min(offset, size) - runUp; !m_leavesOut && landing - start->first > longestWalk) {
        // Between the marks on either side, so that the pages beside this one join up with it.
        const bool isLast = after == m_marks.end();
        const double from = shareBefore(start->second.cursor);
        const double to = isLast ? 1 : shareBefore(after->second.cursor);
        const double part = static_cast<double>(landing - start->first)
                            / static_cast<double>((isLast ? size : after->first) - start->first);
        start = m_marks.emplace_hint(after, landing, Mark{cursorAfter(from + part * (to - from)), landing});
        m_hasLeapt = true;
    }
    return {offset, count, start->first, start->first, start->second};
}

void Walk::alignWithEnd(const Trip& trip, qint64 size)
{
    const auto start = m_marks.find(trip.start);
    if (trip.start == 0 || start == m_marks.end())
        return;
    const Mark mark = start->second;
    const qint64 truly = trip.start + size - trip.position;
    m_marks.erase(m_marks.lower_bound(std::clamp<qint64>(truly, 1, trip.start)), m_marks.end());
    if (truly > 0)
        m_marks[truly] = mark;
}

void Walk::advance(const Stepper& step, Trip& trip)
{
    constexpr qint64 longStride = 1000;
    constexpr qint64 shortStride = 250;
    const bool isFar = m_leavesOut || trip.offset - trip.position > longStride;
    Stride stride = step(trip.mark.cursor, isFar ? longStride : shortStride);
    const qint64 from = trip.position;
    for (Element& element : stride.elements) {
        if (trip.position >= trip.offset && std::ssize(trip.found) < trip.count) {
            if (trip.names.contains(element.name))
                continue;
            trip.names << element.name;
            trip.found.push_back(std::move(element));
        }
        ++trip.position;
    }
    trip.hasEnded = !stride.next;
    trip.mark = {stride.next.value_or(""), trip.mark.looked + stride.looked};
    // The marks that were passed date from before any writes since.
    m_marks.erase(m_marks.upper_bound(from), trip.hasEnded ? m_marks.end() : m_marks.upper_bound(trip.position));
    if (!trip.hasEnded && trip.position > from)
        m_marks[trip.position] = trip.mark;
}

} // namespace lab::values
