#include "models/server/LiveRead.h"

namespace lab {
namespace {

constexpr int firstRetryMs = 1000;
constexpr int longestRetryMs = 8000;

} // namespace

LiveRead::LiveRead(KeySubscription& subscription, JobQueue queue, QString title)
    : m_subscription(&subscription), m_queue(queue), m_title(std::move(title))
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &LiveRead::again);
    subscription.m_reads << this;
    connect(&subscription, &KeySubscription::stale, this, &LiveRead::again);
}

LiveRead::~LiveRead()
{
    if (m_subscription)
        m_subscription->m_reads.removeOne(this);
}

void LiveRead::replace(OpenServer::Work work, std::function<void(const std::any&)> done)
{
    m_work = std::move(work);
    m_done = std::move(done);
    ++m_askCount;
    if (m_running && m_queue == JobQueue::Scans)
        m_job->cancel(); // it may have far to go
    // A pane that is being opened may turn twice before it is shown, and only the last question is worth a round trip.
    m_waiting = true;
    if (m_subscription->isRunning())
        again();
    else
        m_retry.start(0);
}

void LiveRead::again()
{
    m_waiting = m_work != nullptr;
    if (!m_waiting || m_running
        || !(m_subscription->isRunning() || (m_queue == JobQueue::Pictures && m_subscription->mayReadEarly())))
        return;
    m_retry.stop();
    m_waiting = false;
    m_running = true;
    m_job = m_subscription->server().read(m_queue, m_title, m_work);
    connect(m_job, &Job::finished, this,
            [this, question = m_askCount](const Outcome& outcome) { finish(question, outcome); });
}

void LiveRead::finish(quint64 question, const Outcome& outcome)
{
    m_running = false;
    if (outcome.failure && outcome.failure->lostConnection()) {
        m_waiting = true; // until the server is back
        return;
    }
    if (question == m_askCount) {
        m_hasAnswered = true;
        m_failure = outcome.failure;
        // No notice will tell that a server is well again. A wrong type or a missing right stays until somebody acts.
        const bool mayPass = m_failure && m_failure->kind() == Failure::Kind::Server;
        m_retry.setInterval(mayPass ? std::clamp(2 * m_retry.interval(), firstRetryMs, 2 * longestRetryMs) : 0);
        if (mayPass && m_retry.interval() <= longestRetryMs)
            m_retry.start();
        if (m_failure) {
            emit failed();
        } else {
            const auto done = m_done; // it may ask a new question
            done(outcome.value);
        }
    }
    if (m_waiting || (outcome.trace.isPartial && !outcome.failure))
        again();
    emit m_subscription->answered();
}

} // namespace lab
