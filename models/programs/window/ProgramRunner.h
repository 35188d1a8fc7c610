#pragma once

#include "models/programs/run/ProgramRun.h"
#include "models/server/OpenServer.h"

namespace lab::programs {

/// Runs one program at a time on a window's sandbox, freely or step by step, and shows its commands in the server's
/// trace. It lives on the GUI thread. Deleting it stops the program.
class ProgramRunner : public QObject {
    Q_OBJECT

public:
    enum class State {
        Idle,
        Running,
        Stepping, ///< Each command or transaction waits for step().
    };

    explicit ProgramRunner(OpenServer& server);
    ~ProgramRunner() override;

    /// Starts a program in the state Running or Stepping, in place of any that is under way.
    void start(const Launch& launch, State state);
    /// Sends nextStep(), if there is one.
    void step();
    /// Lets a program that is being stepped run on freely.
    void resume();
    void stop();

    State state() const { return m_state; }
    /// Returns the command or transaction that waits for step(). It is empty while none does.
    const Commands& nextStep() const { return m_nextStep; }
    /// Returns how the last run ended, unless it is under way or has a failure().
    const std::optional<RunResult>& result() const { return m_result; }
    /// Returns why the last program could not be run.
    const std::optional<Failure>& failure() const { return m_failure; }

signals:
    void changed();
    /// Emitted with the end of all that the program has printed so far, at most ten times a second.
    void printed(const QString& output);

private:
    class Listener;

    /// What the GUI thread tells the run's thread.
    struct Permission {
        std::atomic_bool forOneStep = false;
        std::atomic_bool forAll = false;
    };

    void finish(const Outcome& outcome);

    OpenServer& m_server;
    State m_state = State::Idle;
    Commands m_nextStep;
    std::optional<RunResult> m_result;
    std::optional<Failure> m_failure;
    Permission m_permission;
    /// Each run has its own, which takes the run's undelivered news with it when it is deleted.
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab::programs
