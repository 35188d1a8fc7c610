#include "models/sandbox/LockServers.h"

#include "models/base/Failure.h"

namespace lab {

LockServers::~LockServers()
{
    m_thread.runIfStarted([this] { m_processes.clear(); });
}

std::vector<LockServers::Node> LockServers::running(qint64 count)
{
    std::vector<Node> nodes;
    onOwnThread([&] {
        std::vector<std::unique_ptr<Sandbox>> starting; // They all start at the same time.
        while (std::ssize(m_processes) + std::ssize(starting) < count)
            starting.emplace_back(std::make_unique<Sandbox>(SandboxFolder::throwaway()))->start();
        for (std::unique_ptr<Sandbox>& sandbox : starting) {
            sandbox->startAndWait();
            m_processes.push_back({std::move(sandbox)});
        }
        for (size_t index = 0; index < static_cast<size_t>(count); ++index)
            nodes.push_back({m_processes[index].sandbox->endpoint(), m_processes[index].state});
    });
    m_started = true;
    return nodes;
}

std::vector<LockServers::Node> LockServers::started()
{
    qint64 count = 0;
    if (m_started)
        onOwnThread([&] { count = std::ssize(m_processes); });
    return count > 0 ? running(count) : std::vector<Node>();
}

void LockServers::setState(size_t index, State state)
{
    onOwnThread([&] {
        Process& process = m_processes.at(index);
        if (state == State::Down) {
            process.sandbox->stop();
        } else {
            process.sandbox->startAndWait(); // This starts it if it is down, or has just died.
            process.sandbox->setPaused(state == State::Paused);
        }
        process.state = state;
    });
}

void LockServers::stopAll()
{
    if (m_started.exchange(false))
        onOwnThread([this] { m_processes.clear(); });
}

void LockServers::onOwnThread(const std::function<void()>& work)
{
    try {
        m_thread.run(work);
    } catch (const Failure& failure) {
        // This must not count as a lost connection, as the current server is still there.
        throw Failure(Failure::Kind::Server, Tr::tr("A node cannot start. %1").arg(failure.message()));
    }
}

} // namespace lab
