#include "models/base/DedicatedThread.h"

#include "models/base/Failure.h"

#include <optional>

namespace lab {

DedicatedThread::~DedicatedThread()
{
    m_thread.quit();
    m_thread.wait();
}

void DedicatedThread::run(const std::function<void()>& work)
{
    std::call_once(m_starting, [this] {
        m_threadContext = std::make_unique<QObject>();
        m_threadContext->moveToThread(&m_thread);
        m_thread.start();
    });
    std::optional<Failure> problem;
    QMetaObject::invokeMethod(
        m_threadContext.get(),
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

void DedicatedThread::runIfStarted(const std::function<void()>& work)
{
    if (m_threadContext)
        QMetaObject::invokeMethod(m_threadContext.get(), work, Qt::BlockingQueuedConnection);
}

} // namespace lab
