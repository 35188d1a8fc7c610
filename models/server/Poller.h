#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <chrono>

namespace lab {

class Job;

/// Decides when a server without CLIENT TRACKING is read again. The reads of each poll are charged to a budget of the
/// server's time, so a pane that is costly to read is read less often.
class Poller : public QObject {
    Q_OBJECT

public:
    /// The share of the server's time that polling may take.
    static constexpr double budgetShare = 0.012;

    /// Emits due() if the budget allows. Call it about once a second while nothing else is being read.
    void tick();
    /// Charges a read to the budget if a poll has led to it. Call it with every read.
    void chargeRead(const Job* job);

    /// Returns the time between the last two polls, or until the next one if that is longer.
    std::chrono::seconds interval() const { return m_interval; }

signals:
    /// Emitted when it is time to poll. `forScanning` is how much of the server's time may go into finding new keys.
    void due(std::chrono::microseconds forScanning);
    /// Emitted when a costly poll has made interval() longer.
    void slowed();

private:
    /// Makes chargeRead() count the reads that start before control returns to the event loop.
    void chargeFollowingReads();

    std::chrono::microseconds m_balance{0};
    std::chrono::seconds m_interval{1};
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sincePoll;
    bool m_isCharging = false;
};

} // namespace lab
