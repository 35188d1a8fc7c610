#pragma once

#include "models/patternkit/data/Expiry.h"
#include "models/server/KeySubscription.h"

#include <deque>

namespace lab {

inline double secondsOf(std::chrono::microseconds duration)
{
    return std::chrono::duration<double>(duration).count();
}

/// The time axis of a live chart, in seconds since the chart began. It includes the time that was skipped ahead.
class ChartClock : public QObject {
public:
    explicit ChartClock(KeySubscription& subscription)
    {
        onEvent<TimeSkipped>(subscription.server(), this,
                             [this, pattern = subscription.pattern().name](const TimeSkipped& skipped) {
                                 if (skipped.pattern == pattern)
                                     skip(skipped.by);
                             });
    }

    double at(Instant instant) const { return secondsOf(instant - m_start); }
    double now() const { return at(systemTime()); }
    void skip(std::chrono::milliseconds by) { m_start -= by; }

private:
    Instant m_start = systemTime();
};

/// The latest events of one kind, oldest first, in bounded memory. An Event has a `double time`.
template <class Event>
class EventLog {
public:
    static constexpr size_t mostEvents = 20'000;

    /// Adds an event, and forgets those that are more than `seconds` older.
    void add(Event event, double seconds)
    {
        while (!m_events.empty() && (m_events.front().time < event.time - seconds || m_events.size() >= mostEvents))
            m_events.pop_front();
        m_events.push_back(std::move(event));
    }

    const std::deque<Event>& events() const { return m_events; }

private:
    std::deque<Event> m_events;
};

} // namespace lab
