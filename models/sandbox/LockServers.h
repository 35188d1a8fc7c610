#pragma once

#include "models/base/DedicatedThread.h"
#include "models/sandbox/Sandbox.h"

#include <atomic>

namespace lab {

/// Independent throwaway servers for Redlock, which can be stopped and paused. They are started on a dedicated thread,
/// so they end with this object or this process. Any thread but the GUI's may call; each call blocks.
class LockServers {
public:
    enum class State { Up, Down, Paused };
    struct Node {
        Endpoint endpoint;
        State state = State::Up;
    };

    LockServers() = default;
    ~LockServers();
    Q_DISABLE_COPY_MOVE(LockServers)

    /// Returns whether running() has been called, and not stopAll() since.
    bool areStarted() const { return m_started; }
    /// Returns the first `count` nodes, starting those that are new. The others keep their state.
    std::vector<Node> running(qint64 count);
    /// Returns all nodes that exist, without starting any.
    std::vector<Node> started();
    /// Stops, pauses or restarts the node at `index` among those from running(). A node that was down comes up empty.
    void setState(size_t index, State state);
    void stopAll();

private:
    struct Process {
        std::unique_ptr<Sandbox> sandbox;
        State state = State::Up;
    };

    void onOwnThread(const std::function<void()>& work);

    std::atomic_bool m_started = false;
    DedicatedThread m_thread{"lock nodes"};
    std::vector<Process> m_processes;
};

} // namespace lab
