#pragma once

#include "models/itemmodels/EventLog.h"
#include "models/patterns/locks/Operations.h"

namespace lab::locks {

/// What the app's clients have recently done with one resource. Times are a ChartClock's seconds.
class LockLog : public QObject {
    Q_OBJECT

public:
    static constexpr double secondsKept = 60;

    struct Hold {
        double time = 0;
        double until = 0; ///< The time of the release, or else the end of the lock's validity.
        QByteArray client;
        QByteArray token;
    };

    /// A round that a client lost, or the moment at which it crashed, froze or woke.
    struct Incident {
        double time = 0;
        QByteArray client;
        LockEvent::Kind kind = LockEvent::Kind::Acquiring;
    };

    explicit LockLog(KeySubscription& subscription);

    /// Logs this resource from now on, and clears the log if it was another resource's.
    void follow(const QByteArray& resource);

    const std::deque<Hold>& holds() const { return m_holds; }
    const std::deque<Incident>& incidents() const { return m_incidents.events(); }
    const std::optional<LockEvent>& lastRound() const { return m_lastRound; }
    /// Returns the client's lock, or null unless it has one that is still valid.
    const Hold* heldBy(const QByteArray& client) const;
    /// Returns the client that a token belongs to, by the log or by the token's prefix. It is empty if neither tells.
    QByteArray ownerOf(const QByteArray& token) const;
    double now() const { return m_clock.now(); }
    /// Returns the time of the first event since the log was cleared.
    double origin() const { return m_origin; }
    /// Returns the time of the last event or the end of the last hold, which may lie in the future.
    std::optional<double> latest() const;

signals:
    void changed();

private:
    void take(const LockEvent& lockEvent);
    void clear();

    ChartClock m_clock;
    QByteArray m_resource;
    double m_origin = 0;
    std::deque<Hold> m_holds;
    EventLog<Incident> m_incidents;
    std::optional<LockEvent> m_lastRound;
};

} // namespace lab::locks
