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

    /// In place of one that is running. `work` is as for LiveRead; `done` is not called if it fails.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        using Result = std::invoke_result_t<Work, Scope&>;
        begin([work](Scope& scope) { return std::any(work(scope)); },
              [done](const std::any& result) { done(std::any_cast<const Result&>(result)); });
    }
    void stop();

    bool isRunning() const { return !m_job.isNull(); }
    int percent() const { return m_percent; }
    /// Of the last one.
    const std::optional<Failure>& failure() const { return m_failure; }

signals:
    /// Any of the three above has.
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
