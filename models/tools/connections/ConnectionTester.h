#pragma once

#include "models/redis/threads/Worker.h"

namespace lab {

/// The result of testing a connection that works.
struct ConnectionReport {
    QString summary;
    QString warning; ///< What will not work, or empty if everything will.
};

/// Tries an endpoint on a thread of its own, and only reads.
class ConnectionTester {
public:
    /// Starts a test, whose Job's value is a ConnectionReport. It drops any earlier test, whose Job never finishes.
    Job* test(const Endpoint& endpoint);
    void stop() { m_worker.reset(); }

private:
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab
