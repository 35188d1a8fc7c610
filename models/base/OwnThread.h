#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <mutex>

namespace lab {

/// A thread that lives as long as this object, for what must stay on one: a child process ends with the thread that
/// started it.
class OwnThread {
public:
    explicit OwnThread(const char* name) { m_thread.setObjectName(name); }
    ~OwnThread();
    Q_DISABLE_COPY_MOVE(OwnThread)

    /// Waits for `work`, and fails as it does. Any thread may call.
    void run(const std::function<void()>& work);
    /// For a destructor: waits for `work`, which must not fail, unless nothing has ever run.
    void tidyUp(const std::function<void()>& work);

private:
    std::once_flag m_starting;
    QThread m_thread;
    std::unique_ptr<QObject> m_resident;
};

} // namespace lab
