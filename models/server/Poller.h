#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <chrono>

namespace lab {

class Job;

/// Decides when a server without tracking is read again. The reads of each poll are paid for from a budget of the
/// server's time, so a picture that is dear to read is read less often.
class Poller : public QObject {
    Q_OBJECT

public:
    /// The share of the server's time that polling may take.
    static constexpr double budgetShare = 0.012;

    /// To be called about once a second while nothing else is being read. Emits due() if the budget allows.
    void tick();
    /// To be called with each read. It is paid for if a poll has led to it.
    void consider(const Job* job);

    /// The time between the last two polls, or until the next if that is longer, in round seconds.
    std::chrono::seconds interval() const { return m_interval; }

signals:
    /// `forScanning` is how much of the server's time may go into looking for new keys.
    void due(std::chrono::microseconds forScanning);
    /// A dear poll has made interval() longer.
    void slowed();

private:
    void payForWhatFollows();

    std::chrono::microseconds m_balance{0};
    std::chrono::seconds m_interval{1};
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sincePoll;
    bool m_isPaying = false;
};

} // namespace lab
