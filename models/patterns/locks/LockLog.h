#pragma once

#include "models/itemmodels/EventLog.h"
#include "models/patterns/locks/Operations.h"

namespace lab::locks {

/// What this window's clients have lately done with one resource.
class LockLog : public QObject {
    Q_OBJECT

public:
    static constexpr double secondsKept = 60;

    struct Hold {
        double time = 0;
        double until = 0; ///< its release, or the end of its validity
        QByteArray client;
        QByteArray token;
    };

    /// A lost round, or a turn in a client's life.
    struct Mark {
        double time = 0;
        QByteArray client;
        Happening::Kind kind = Happening::Kind::Acquiring;
    };

    explicit LockLog(KeySubscription& subscription);

    /// Starts afresh if it is another one.
    void follow(const QByteArray& resource);

    const std::deque<Hold>& holds() const { return m_holds; }
    const std::deque<Mark>& marks() const { return m_marks.events(); }
    const std::optional<Happening>& lastRound() const { return m_lastRound; }
    /// Null unless the client has a lock that is still valid.
    const Hold* heldBy(const QByteArray& client) const;
    /// Empty if the token is not known.
    QByteArray ownerOf(const QByteArray& token) const;
    double now() const { return m_clock.now(); }
    /// The time of the first thing since it started afresh.
    double origin() const { return m_origin; }
    /// When the last thing happened or will happen.
    std::optional<double> latest() const;

signals:
    void changed();

private:
    void take(const Happening& happening);
    void clear();

    ChartClock m_clock;
    QByteArray m_resource;
    double m_origin = 0;
    std::deque<Hold> m_holds;
    EventLog<Mark> m_marks;
    std::optional<Happening> m_lastRound;
};

} // namespace lab::locks
