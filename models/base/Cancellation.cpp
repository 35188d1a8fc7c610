#include "models/base/Cancellation.h"

#include "models/base/Failure.h"

#include <thread>

namespace lab {

Cancellation Cancellation::within(std::chrono::milliseconds limit) const
{
    Cancellation sooner = *this;
    sooner.m_deadline = std::min(m_deadline, QDeadlineTimer(limit));
    return sooner;
}

void Cancellation::check() const
{
    if (isRequested())
        throw Failure(Failure::Kind::Cancelled, Tr::tr("Stopped."));
}

void Cancellation::sleep(std::chrono::microseconds duration) const
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds slice{20};
    for (const Clock::time_point end = Clock::now() + duration; Clock::now() < end;) {
        check();
        std::this_thread::sleep_until(std::min(end, Clock::now() + slice));
    }
}

} // namespace lab
