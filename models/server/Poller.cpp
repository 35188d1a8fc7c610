#include "models/server/Poller.h"

#include "models/redis/threads/Worker.h"

#include <QTimer>

namespace lab {

void Poller::tick()
{
    using std::chrono::microseconds;
    constexpr qint64 longestTickMs = 2000;
    const auto earnedIn = [](qint64 ms) {
        return microseconds(std::llround(static_cast<double>(ms) * 1000 * budgetShare));
    };
    // Little is saved up, so that no stretch of time is far over the budget.
    const qint64 sinceTickMs = m_sinceTick.isValid() ? m_sinceTick.elapsed() : longestTickMs;
    m_balance = std::min(m_balance + earnedIn(sinceTickMs), earnedIn(longestTickMs));
    m_sinceTick.start();
    if (m_balance <= microseconds(0))
        return;

    if (m_sincePoll.isValid() && sinceTickMs < longestTickMs)
        m_interval = std::chrono::seconds(std::max<qint64>(1, (m_sincePoll.elapsed() + 500) / 1000));
    m_sincePoll.start();
    chargeFollowingReads();
    emit due(m_balance / 2);
}

void Poller::chargeRead(const Job* job)
{
    if (!m_isCharging)
        return;
    connect(job, &Job::finished, this, [this](const Outcome& outcome) {
        m_balance -= outcome.trace.serverTime;
        if (const auto pause = std::chrono::ceil<std::chrono::seconds>(-m_balance / budgetShare); pause > m_interval) {
            m_interval = pause;
            emit slowed();
        }
        chargeFollowingReads();
    });
}

/// Charges the reads that start in this turn of the event loop to the poll.
void Poller::chargeFollowingReads()
{
    if (!std::exchange(m_isCharging, true))
        QTimer::singleShot(0, this, [this] { m_isCharging = false; });
}

} // namespace lab
