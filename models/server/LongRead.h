#pragma once

#include "models/server/OpenServer.h"

#include <QPointer>

namespace lab {

/// A read that may go through the whole database, and so runs when it is asked for and not on each write.
class LongRead : public QObject {
    Q_OBJECT

public:
    LongRead(OpenServer& server, QString title) : m_server(server), m_title(std::move(title)) {}
    ~LongRead() override;

    /// Starts a read in place of any that is running. `work` takes a Scope on another thread, so it must capture by
    /// value. `done` takes its result on this thread, unless it fails.
    template <class Work, class Done>
    void start(const Work& work, const Done& done)
    {
        using Result = std::invoke_result_t<Work, Scope&>;
        begin([work](Scope& scope) { return std::any(work(scope)); },
              [done](const std::any& result) { done(std::any_cast<const Result&>(result)); });
    }
    void stop();

    bool isRunning() const { return !m_job.isNull(); }
    int percent() const { return m_percent; }
    /// Returns the failure of the last read, if it failed.
    const std::optional<Failure>& failure() const { return m_failure; }

signals:
    /// Emitted when isRunning(), percent() or failure() changes.
    void changed();

private:
    void begin(OpenServer::Work work, const std::function<void(const std::any&)>& done);

    OpenServer& m_server;
    QString m_title;
    QPointer<Job> m_job;
    int m_percent = 0;
    std::optional<Failure> m_failure;
};

} // namespace lab
