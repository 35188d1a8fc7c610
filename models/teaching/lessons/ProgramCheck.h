#pragma once

#include "models/teaching/lessons/LessonRun.h"
#include "models/teaching/lessons/ProgramVerdict.h"

#include <QPointer>

namespace lab {

/// The learner's check of the program that the open step asks for. Only start() runs the program.
class ProgramCheck : public QObject {
    Q_OBJECT

public:
    /// What the last check of this step has found.
    struct Result {
        ProgramVerdict verdict;
        bool wasConfined = true; ///< Whether the program ran as it will when it is graded.
        QByteArray digest;       ///< What digestOf() gave for the text that was checked.
    };

    explicit ProgramCheck(LessonRun& run);
    ~ProgramCheck() override;

    /// Returns the chosen file, or empty.
    const QString& path() const { return m_run.attempt().steps[m_run.attempt().step].program.path; }
    bool isRunning() const { return !m_job.isNull(); }
    /// Returns how many orders the running check has tried.
    qint64 orders() const { return m_orders; }
    const std::optional<Result>& result() const { return m_result; }
    /// Returns why there is no result, or empty.
    const QString& problem() const { return m_problem; }
    /// Returns whether nothing was run, as the program can only have this computer's network.
    bool needsHostNetwork() const { return m_needsHostNetwork; }

    void choose(const QString& path);
    /// Checks the file as it is now. It is confined if that works here, and has `network` otherwise.
    void start(programs::Network network = programs::Network::Own);
    void stop();

signals:
    void changed();

private:
    void reset();
    void withdrawOutdatedPass();
    void finish(const Outcome& outcome);

    LessonRun& m_run;
    size_t m_step = m_run.attempt().step;
    QPointer<Job> m_job;
    qint64 m_orders = 0;
    std::optional<Result> m_result;
    QString m_problem;
    bool m_needsHostNetwork = false;
};

} // namespace lab
