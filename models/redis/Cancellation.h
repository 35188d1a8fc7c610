#pragma once

#include <atomic>
#include <chrono>
#include <memory>

namespace lab {

/// A request to stop, shared by all copies and safe across threads.
class Cancellation {
public:
    void request() const { *m_requested = true; }
    bool isRequested() const { return *m_requested; }

    /// Fails with Cancelled if it is requested.
    void check() const;
    /// Blocks, checking as it goes.
    void sleep(std::chrono::microseconds duration) const;

private:
    std::shared_ptr<std::atomic_bool> m_requested = std::make_shared<std::atomic_bool>(false);
};

} // namespace lab
