#include "models/tools/values/BackgroundWork.h"

#include <QPromise>
#include <QThreadPool>

namespace lab::values {

BackgroundWork::BackgroundWork(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_running = false;
        if (m_waiting)
            startWaiting();
        else if (m_done)
            std::exchange(m_done, nullptr)(m_watcher.result());
    });
}

void BackgroundWork::drop()
{
    m_waiting = nullptr;
    m_done = nullptr;
}

void BackgroundWork::startWaiting()
{
    if (std::exchange(m_running, true))
        return;
    const auto promise = std::make_shared<QPromise<std::any>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, work = std::exchange(m_waiting, nullptr)] {
        promise->addResult(work());
        promise->finish();
    });
}

} // namespace lab::values
