#pragma once

#include <QDeadlineTimer>

#include <atomic>
#include <chrono>
#include <memory>

namespace lab {

/// A request to stop, shared by all copies and safe across threads.
class Cancellation {
public:
    void request() const { *m_requested = true; }
    bool isRequested() const { return *m_requested || m_deadline.hasExpired(); }
    /// Returns a copy that also counts as requested once `limit` has passed.
    Cancellation within(std::chrono::milliseconds limit) const;

    /// Fails with Cancelled if stopping has been requested.
    void check() const;
    /// Blocks for this long, and fails with Cancelled if stopping is requested meanwhile.
    void sleep(std::chrono::microseconds duration) const;

private:
    std::shared_ptr<std::atomic_bool> m_requested = std::make_shared<std::atomic_bool>(false);
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
};

} // namespace lab
