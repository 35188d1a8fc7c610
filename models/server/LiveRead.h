#pragma once

#include "models/server/KeySubscription.h"

#include <QPointer>
#include <QTimer>

namespace lab {

/// A read that a view keeps repeating. It runs again whenever its KeySubscription goes stale, with one read running and
/// at most one waiting, so that bursts and fast scrolling build no backlog.
class LiveRead : public QObject {
    Q_OBJECT

public:
    LiveRead(KeySubscription& subscription, JobQueue queue, QString title);
    ~LiveRead() override;

    /// Replaces the read, and drops any answer to the old one that is still to come. `work` runs on another thread, so
    /// it must capture by value; Scope::supply() provides its arguments. `done` takes its result on this thread.
    template <class Work, class Done>
    void ask(const Work& work, const Done& done)
    {
        using Result = decltype(std::declval<Scope&>().call(work));
        replace([work](Scope& scope) { return std::any(scope.call(work)); },
                [done](const std::any& result) { done(std::any_cast<const Result&>(result)); });
    }

    /// Runs the same read once more.
    void again();

    bool isBusy() const { return m_running || m_waiting; }
    /// Returns whether any read has had an answer or a failure.
    bool hasAnswered() const { return m_hasAnswered; }
    /// Returns the failure of the last read. A lost connection does not count, as the OpenServer reports that.
    const std::optional<Failure>& failure() const { return m_failure; }

signals:
    void failed();

private:
    void replace(OpenServer::Work work, std::function<void(const std::any&)> done);
    void finish(quint64 question, const Outcome& outcome);

    QPointer<KeySubscription> m_subscription;
    JobQueue m_queue;
    QString m_title;
    OpenServer::Work m_work;
    std::function<void(const std::any&)> m_done;
    quint64 m_askCount = 0; ///< Counts the calls of ask(), so that an outdated answer can be recognised.
    QPointer<Job> m_job;
    QTimer m_retry;
    bool m_running = false;
    bool m_waiting = false;
    bool m_hasAnswered = false;
    std::optional<Failure> m_failure;
};

} // namespace lab
