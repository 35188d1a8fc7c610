#include "models/redis/threads/Worker.h"

#include <QElapsedTimer>

namespace lab {

Worker::Worker(const Endpoint& endpoint, Client::Access access, std::chrono::milliseconds idleTime)
{
    connect(this, &Worker::answered, this, [this](quint64 number, const Outcome& outcome) {
        Job* job = m_jobs.take(number);
        job->deleteLater();
        emit job->finished(outcome);
    });
    connect(this, &Worker::advanced, this,
            [this](quint64 number, qint64 done, qint64 total) { emit m_jobs.value(number)->progressed(done, total); });

    m_thread.reset(QThread::create([this, endpoint, access, idleTime] {
        Client client(endpoint, access);
        while (const std::optional<Task> task = waitForTask(client, idleTime))
            emit answered(task->number, run(client, *task), QPrivateSignal());
    }));
    m_thread->setObjectName("redis worker");
    m_thread->start();
}

Worker::~Worker()
{
    cancelAll();
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

Job* Worker::submit(Work work, const Cancellation& cancellation)
{
    auto* job = new Job(this, cancellation);
    m_jobs.insert(++m_lastNumber, job);
    {
        const std::scoped_lock lock(m_mutex);
        m_queue.push_back({m_lastNumber, std::move(work), job->cancellation()});
    }
    m_wake.notify_one();
    return job;
}

void Worker::cancelAll()
{
    for (Job* job : std::as_const(m_jobs))
        job->cancel();
}

std::optional<Worker::Task> Worker::waitForTask(Client& client, std::chrono::milliseconds idleTime)
{
    std::unique_lock lock(m_mutex);
    const auto isWanted = [this] { return m_closing || !m_queue.empty(); };
    if (!m_wake.wait_for(lock, idleTime, isWanted)) {
        lock.unlock();
        client.rest();
        lock.lock();
        m_wake.wait(lock, isWanted);
    }
    if (m_closing)
        return std::nullopt;
    Task task = std::move(m_queue.front());
    m_queue.pop_front();
    return task;
}

Outcome Worker::run(Client& client, const Task& task)
{
    constexpr qint64 msBetweenReports = 50;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const Progress progress = [&](qint64 done, qint64 total) {
        if (sinceReport.hasExpired(msBetweenReports)) {
            sinceReport.restart();
            emit advanced(task.number, done, total, QPrivateSignal());
        }
    };

    Outcome outcome;
    client.setCancellation(task.cancellation);
    try {
        outcome.value = task.work(client, progress);
    } catch (const Failure& failure) {
        outcome.failure = failure;
    } catch (const std::bad_alloc&) {
        outcome.failure = Failure(Failure::Kind::Server, tr("There is not enough memory for the answer."));
    } catch (const std::logic_error&) { // The reply had a count or a position that no server would give.
        outcome.failure = Failure(Failure::Kind::Server, tr("The server's answer makes no sense."));
    }
    outcome.trace = client.gate().takeTrace();
    return outcome;
}

} // namespace lab
