#pragma once

#include "models/redis/threads/Worker.h"

namespace lab {

/// What a connection that works was found to be.
struct ConnectionReport {
    QString summary;
    QString warning; ///< what will not work; empty if all does
};

/// Tries an endpoint on a thread of its own, and only reads.
class ConnectionTester {
public:
    /// The Job's value is a ConnectionReport. It drops any earlier test, whose Job never finishes.
    Job* test(const Endpoint& endpoint);
    void stop() { m_worker.reset(); }

private:
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab
