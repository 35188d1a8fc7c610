#pragma once

#include "models/itemmodels/EventLog.h"
#include "models/patterns/limiter/Operations.h"

namespace lab::limiter {

/// The requests that this window has lately made for one client, and what became of them.
class RequestLog : public QObject {
    Q_OBJECT

public:
    struct Entry {
        double time = 0;
        bool allowed = false;
        qint64 remaining = 0;
        std::optional<double> windowEnd;
    };

    explicit RequestLog(KeySubscription& subscription);

    /// Starts afresh if it is another one.
    void follow(const QByteArray& client);

    const std::deque<Entry>& entries(Algorithm algorithm) const
    {
        return m_logs[static_cast<size_t>(algorithm)].events();
    }
    double now() const { return m_clock.now(); }
    /// The time of the first request since it started afresh.
    double origin() const { return m_origin; }
    /// The time of the latest entry, if there is one.
    std::optional<double> latest() const;

signals:
    void changed();

private:
    void clear();

    ChartClock m_clock;
    QByteArray m_client;
    double m_origin = 0;
    std::array<EventLog<Entry>, algorithms.size()> m_logs;
};

} // namespace lab::limiter
