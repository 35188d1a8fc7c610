#pragma once

#include "models/redis/client/Client.h"

#include <mutex>
#include <thread>

namespace lab::test {

/// Sends a command to one node, whatever its keys. An error reply is a failure.
Reply onNode(const Endpoint& node, const Command& command);

/// One slot on its way to the next master, step by step.
class Migration {
public:
    /// Marks the slot as importing and migrating.
    Migration(Client& client, int slot);

    const Endpoint& target() const { return m_masters[m_target]; }
    /// Gives false if none was left.
    bool moveOneKey();
    void finish();

private:
    std::vector<Endpoint> m_masters;
    size_t m_source = 0;
    size_t m_target = 0;
    QByteArray m_targetId;
    int m_slot;
};

/// Keeps moving the slots that hold keys from master to master, key by key, for as long as it lives.
///
/// A key arrives rebuilt: without its spare room, and with its expiry later by the time that the move took.
class Resharder {
public:
    /// Whether LAB_TESTS_ON=cluster asks for the tests to run on such a cluster.
    static bool isWanted() { return qgetenv("LAB_TESTS_ON") == "cluster"; }

    explicit Resharder(const Endpoint& cluster);

    /// While the result lives, every key stays on its node, though a slot may be half moved.
    [[nodiscard]] std::unique_lock<std::mutex> holdKeys() { return std::unique_lock(m_moving); }

private:
    bool moveOneKey(Migration& migration);

    std::mutex m_moving;
    std::jthread m_thread;
};

} // namespace lab::test
