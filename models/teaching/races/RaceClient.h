#pragma once

#include "models/patternkit/descriptor/Race.h"

#include <QSemaphore>
#include <QThread>

namespace lab::racing {

/// One client of a race, on a thread and a connection of its own, held at the gate before each step.
/// It runs only within the constructor, step() and crash(), so nothing else needs a lock.
class RaceClient {
public:
    /// Runs up to the first step. Its clock and random numbers depend on `index` alone.
    RaceClient(const RaceSetup::Participant& participant, int index, Scope& scope);
    ~RaceClient();
    Q_DISABLE_COPY_MOVE(RaceClient)

    bool isWaiting() const { return !m_ended; }
    /// Lets the client take one step, and returns what it sent.
    std::vector<TraceEntry> step();
    /// Ends the client in place of its next step, and returns the command that is never sent.
    Command crash();

    const std::any& result() const { return m_result; }
    const std::optional<Failure>& failure() const { return m_failure; }

private:
    void run(const RaceSetup::Participant& participant, int index, Scope& scope);

    QSemaphore m_mayGo;
    QSemaphore m_hasHalted;
    bool m_crashing = false;
    bool m_ended = false;
    Command m_next;
    Trace m_trace;
    std::any m_result;
    std::optional<Failure> m_failure;
    std::unique_ptr<QThread> m_thread;
};

} // namespace lab::racing
