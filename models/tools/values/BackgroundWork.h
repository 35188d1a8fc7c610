#pragma once

#include <QFutureWatcher>

#include <any>
#include <functional>

namespace lab::values {

/// Runs work on another thread. New work replaces any that waits, and only the latest work's result is delivered.
class BackgroundWork : public QObject {
public:
    explicit BackgroundWork(QObject* parent = nullptr);

    /// Calls `done` with the result on this object's thread. `work` must capture by value and must not throw.
    template <class Work, class Done>
    void run(const Work& work, const Done& done)
    {
        using Result = std::invoke_result_t<Work>;
        m_waiting = [work] { return std::any(work()); };
        m_done = [done](const std::any& result) { done(std::any_cast<const Result&>(result)); };
        startWaiting();
    }
    /// Discards the waiting work, and the result of any that is running.
    void drop();
    bool isBusy() const { return m_done != nullptr; }

private:
    void startWaiting();

    QFutureWatcher<std::any> m_watcher;
    std::function<std::any()> m_waiting;
    std::function<void(const std::any&)> m_done;
    bool m_running = false;
};

} // namespace lab::values
