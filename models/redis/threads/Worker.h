#pragma once

#include "models/base/Progress.h"
#include "models/redis/client/Client.h"

#include <QHash>
#include <QObject>
#include <QThread>

#include <any>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace lab {

/// How a job ended: with a value or a failure, and in either case with the commands that it sent.
struct Outcome {
    std::any value;
    std::optional<Failure> failure;
    Trace trace;
};

/// A handle to submitted work, which lives in the submitter's thread. It finishes exactly once, never before the next
/// turn of the event loop, and then deletes itself.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent, Cancellation cancellation = {})
        : QObject(parent), m_cancellation(std::move(cancellation))
    {}

    void cancel() { m_cancellation.request(); }
    const Cancellation& cancellation() const { return m_cancellation; }

signals:
    void progressed(qint64 done, qint64 total);
    void finished(const lab::Outcome& outcome);

private:
    Cancellation m_cancellation;
};

/// Runs work in order on a thread and a connection of its own.
class Worker : public QObject {
    Q_OBJECT

public:
    /// A job's function. It runs on the worker's thread, so it must capture by value.
    using Work = std::function<std::any(Client&, const Progress&)>;

    /// The connection closes once the worker has had no work for `idleTime`, and opens again with the next job.
    Worker(const Endpoint& endpoint, Client::Access access,
           std::chrono::milliseconds idleTime = std::chrono::seconds(30));
    /// Cancels all jobs. The running one stops at its next command, or within 0.2 s if the server is silent.
    ~Worker() override;

    Job* submit(Work work, const Cancellation& cancellation = {});
    void cancelAll();
    bool isIdle() const { return m_jobs.isEmpty(); }
    qsizetype jobCount() const { return m_jobs.size(); }

signals:
    /// Emitted on the worker's thread when a job ends. The Job passes it on as finished().
    void answered(quint64 number, const lab::Outcome& outcome, QPrivateSignal);
    /// Emitted on the worker's thread when a job reports progress. The Job passes it on as progressed().
    void advanced(quint64 number, qint64 done, qint64 total, QPrivateSignal);

private:
    struct Task {
        quint64 number = 0;
        Work work;
        Cancellation cancellation;
    };

    std::optional<Task> waitForTask(Client& client, std::chrono::milliseconds idleTime);
    Outcome run(Client& client, const Task& task);

    QHash<quint64, Job*> m_jobs;
    quint64 m_lastNumber = 0;

    std::mutex m_mutex; ///< Guards m_queue and m_closing.
    std::condition_variable m_wake;
    std::deque<Task> m_queue;
    bool m_closing = false;

    std::unique_ptr<QThread> m_thread;
};

} // namespace lab
