#include "models/base/OwnThread.h"

#include "models/base/Failure.h"

#include <optional>

namespace lab {

OwnThread::~OwnThread()
{
    m_thread.quit();
    m_thread.wait();
}

void OwnThread::run(const std::function<void()>& work)
{
    std::call_once(m_starting, [this] {
        m_resident = std::make_unique<QObject>();
        m_resident->moveToThread(&m_thread);
        m_thread.start();
    });
    std::optional<Failure> problem;
    QMetaObject::invokeMethod(
        m_resident.get(),
        [&] {
            try {
                work();
            } catch (const Failure& failure) {
                problem = failure;
            }
        },
        Qt::BlockingQueuedConnection);
    if (problem)
        throw Failure(*problem);
}

void OwnThread::tidyUp(const std::function<void()>& work)
{
    if (m_resident)
        QMetaObject::invokeMethod(m_resident.get(), work, Qt::BlockingQueuedConnection);
}

} // namespace lab
