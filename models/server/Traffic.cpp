#include "models/server/Traffic.h"

namespace lab {

Traffic::Traffic(OpenServer& server, QObject* parent) : QObject(parent), m_server(server)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000);
    connect(&m_timer, &QTimer::timeout, this, &Traffic::step);
}

void Traffic::play(const Pattern& pattern, std::function<Focus()> focus)
{
    m_pattern = &pattern;
    m_focus = std::move(focus);
    m_timer.start();
    emit playingChanged(true);
    step();
}

void Traffic::stop()
{
    m_timer.stop();
    emit playingChanged(false);
}

void Traffic::step()
{
    // A slow server slows the traffic down; it never builds a backlog.
    if (m_isActionRunning || m_server.state() != OpenServer::State::Online)
        return;
    Invocation simulated{.name = "traffic", .title = tr("Traffic"), .effects = {.writes = true}};
    simulated.run = [choose = m_pattern->traffic, focus = m_focus()](Scope& scope) {
        const Invocation chosen = [&] {
            const auto quiet = scope.context.redis.gate().bookkeeping();
            return choose(scope, focus);
        }();
        return perform(chosen, scope, Recording::Off).result;
    };
    m_isActionRunning = true;
    connect(m_server.perform(simulated, Origin::Traffic), &Job::finished, this, [this] { m_isActionRunning = false; });
}

} // namespace lab
