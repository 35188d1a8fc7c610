#include "models/patterns/limiter/RequestLog.h"

#include "models/patterns/limiter/Experiments.h"

namespace lab::limiter {

RequestLog::RequestLog(KeySubscription& subscription) : m_clock(subscription)
{
    onEvent<RequestDecided>(subscription.server(), this, [this, &subscription](const RequestDecided& decided) {
        if (decided.request.client != m_client)
            return;
        LoggedRequest entry{m_clock.at(decided.at), decided.decision.allowed, decided.decision.remaining};
        if (!latest())
            m_origin = entry.time;
        if (decided.decision.windowLeft)
            entry.windowEnd = entry.time + secondsOf(*decided.decision.windowLeft);
        // Three windows cover what the chart shows and the window before it.
        m_logs[static_cast<size_t>(decided.request.algorithm)].add(
            entry, 3.0 * static_cast<double>(subscription.settings().count("limiter.window")));
        emit changed();
    });
    connect(&subscription, &KeySubscription::layoutChanged, this, &RequestLog::clear);
    onEvent<ClientReset>(subscription.server(), this, [this](const ClientReset& event) {
        if (event.client == m_client)
            clear();
    });
    onEvent<ClientAged>(subscription.server(), this, [this](const ClientAged& aged) {
        if (aged.client == m_client)
            m_clock.skip(aged.by);
    });
    onEvent<TimeSkipped>(subscription.server(), this, [this](const TimeSkipped& /*skipped*/) { emit changed(); });
}

void RequestLog::follow(const QByteArray& client)
{
    if (std::exchange(m_client, client) != client)
        clear();
}

void RequestLog::clear()
{
    m_logs = {};
    emit changed();
}

std::optional<double> RequestLog::latest() const
{
    std::optional<double> time;
    for (const EventLog<LoggedRequest>& log : m_logs) {
        if (!log.events().empty())
            time = std::max(time.value_or(0), log.events().back().time);
    }
    return time;
}

} // namespace lab::limiter
