#include "models/values/Walk.h"

#include <QDeadlineTimer>

namespace lab::values {

ElementPage Walk::read(const Stepper& step, qint64 size, qint64 offset, qint64 count)
{
    constexpr int sliceMs = 30;
    if (!m_trip || m_trip->offset != offset || m_trip->count != count) {
        const auto start = std::prev(m_marks.upper_bound(offset));
        m_trip = Trip{offset, count, start->first, start->second};
    }
    Trip& trip = *m_trip;
    const auto hasArrived = [&] { return trip.hasEnded || trip.position >= offset + count; };
    for (const QDeadlineTimer slice(sliceMs); !hasArrived() && !slice.hasExpired();)
        advance(step, trip);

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
