#pragma once

#include "models/itemmodels/EventLog.h"
#include "models/patterns/limiter/Operations.h"

namespace lab::limiter {

/// The requests that the app has lately made for one client, and what became of them. Times are a ChartClock's seconds.
class RequestLog : public QObject {
    Q_OBJECT

public:
    struct LoggedRequest {
        double time = 0;
        bool allowed = false;
        qint64 remaining = 0;
        std::optional<double> windowEnd;
    };

    explicit RequestLog(KeySubscription& subscription);

    /// Logs this client from now on, and clears the log if it was another client's.
    void follow(const QByteArray& client);

    const std::deque<LoggedRequest>& entries(Algorithm algorithm) const
    {
        return m_logs[static_cast<size_t>(algorithm)].events();
    }
    double now() const { return m_clock.now(); }
    /// Returns the time of the first request since the log was cleared.
    double origin() const { return m_origin; }
    /// Returns the time of the latest request, if there is one.
    std::optional<double> latest() const;

signals:
    void changed();

private:
    void clear();

    ChartClock m_clock;
    QByteArray m_client;
    double m_origin = 0;
    std::array<EventLog<LoggedRequest>, algorithms.size()> m_logs;
};

} // namespace lab::limiter
