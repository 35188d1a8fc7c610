#include "models/server/LongRead.h"

namespace lab {

LongRead::~LongRead()
{
    if (isRunning())
        m_job->cancel();
}

void LongRead::begin(OpenServer::Work work, const std::function<void(const std::any&)>& done)
{
    stop();
    m_percent = 0;
    m_job = m_server.read(JobQueue::Surveys, m_title, std::move(work));
    connect(m_job, &Job::progressed, this, [this](qint64 part, qint64 whole) {
        m_percent = static_cast<int>(100 * part / std::max<qint64>(1, whole));
        emit changed();
    });
    connect(m_job, &Job::finished, this, [this, done](const Outcome& outcome) {
        m_job = nullptr;
        m_failure = outcome.failure;
        if (!m_failure)
            done(outcome.value);
        emit changed();
    });
    emit changed();
}

void LongRead::stop()
{
    m_failure.reset();
    if (Job* job = std::exchange(m_job, nullptr)) {
        job->disconnect(this);
        job->cancel();
        emit changed();
    }
}

} // namespace lab
