#pragma once

#include "models/server/KeySubscription.h"

#include <QPointer>
#include <QTimer>

namespace lab {

/// A question that a view keeps asking. It is asked again whenever its KeySubscription goes stale, with one read
/// running and at most one waiting, so that bursts and fast scrolling build no backlog.
class LiveRead : public QObject {
    Q_OBJECT

public:
    LiveRead(KeySubscription& subscription, JobQueue queue, QString title);
    ~LiveRead() override;

    /// Replaces the question; an answer to the old one that is still to come is dropped.
    /// `work` takes a Scope on another thread, so it must capture by value. `done` takes its result on this one.
    template <class Work, class Done>
    void ask(Work work, Done done)
    {
        using Result = decltype(std::declval<Scope&>().call(work));
        replace([work](Scope& scope) { return std::any(scope.call(work)); },
                [done](const std::any& result) { done(std::any_cast<const Result&>(result)); });
    }

    /// Asks the same question once more.
    void again();

    bool isBusy() const { return m_running || m_waiting; }
    /// Whether any question has had an answer or a failure.
    bool hasAnswered() const { return m_hasAnswered; }
    /// Of the last read. A lost connection is the OpenServer's to report, and does not count.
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
    quint64 m_question = 0;
    QPointer<Job> m_job;
    QTimer m_retry;
    bool m_running = false;
    bool m_waiting = false;
    bool m_hasAnswered = false;
    std::optional<Failure> m_failure;
};

} // namespace lab
