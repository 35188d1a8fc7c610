#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <mutex>

namespace lab {

/// A thread that lives as long as this object, for work that must stay on one thread. A child process, for example,
/// ends with the thread that started it.
class DedicatedThread {
public:
    explicit DedicatedThread(const char* name) { m_thread.setObjectName(name); }
    ~DedicatedThread();
    Q_DISABLE_COPY_MOVE(DedicatedThread)

    /// Runs `work` on the thread, waits for it, and passes on its Failure. Any thread may call this.
    void run(const std::function<void()>& work);
    /// Runs `work` on the thread and waits for it, unless the thread was never started. It is meant for a destructor,
    /// so `work` must not fail.
    void runIfStarted(const std::function<void()>& work);

private:
    std::once_flag m_starting;
    QThread m_thread;
    std::unique_ptr<QObject> m_threadContext;
};

} // namespace lab
