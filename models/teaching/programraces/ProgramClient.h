#pragma once

#include "models/programs/launch/RunningProgram.h"
#include "models/teaching/programraces/RetryWatch.h"

#include <QElapsedTimer>

namespace lab::racing {

/// One program in one order of a race. Each of its steps is held until release().
class ProgramClient {
public:
    /// A command of the program that the server keeps waiting, such as a BLPOP on an empty list.
    struct BlockedCommand {
        Command command;
        qint64 clientId = 0;
        /// When it times out, on the race's clock. It has no value if the command waits for ever.
        std::optional<std::chrono::milliseconds> deadline;
    };

    /// An endless client is a worker, which is not expected to end.
    ProgramClient(const programs::Launch& launch, int index, bool isEndless, const Endpoint& server,
                  const Experience& experience);

    int index() const { return m_index; }
    bool isEndless() const { return m_isEndless; }
    programs::RunningProgram& program() { return m_program; }
    RetryWatch& retries() { return m_retries; }

    bool holdsStep() { return m_program.heldRelay() != nullptr; }
    /// Returns the step that is held: one command, or a transaction from MULTI to EXEC. It is empty if none is.
    Commands heldStep();
    /// Returns the names of the held step's commands.
    QByteArray heldNames();
    /// Returns the keys that the held step may use. An EXEC also depends on those that its connection watches.
    programs::Footprint heldFootprint(programs::Footprints& footprints);
    /// Returns the keys that the held step waits for, if it is a retry that would be in vain.
    std::optional<programs::Footprint> awaitedKeys() { return m_retries.awaitedBy(heldStep()); }
    /// Returns whether steps are held on more than one connection. A SUBSCRIBE does not count, as libraries go on
    /// without its reply.
    bool holdsSeveralSteps();
    /// Sends the held step at the race's time `now`. A blocking command is sent without its timeout, as the race
    /// decides when time passes.
    void release(const programs::CommandObserver& onReply, std::chrono::milliseconds now);

    /// Returns a hash of all that the program has been told so far, if the lab has seen all of it.
    std::optional<size_t> history();
    std::vector<BlockedCommand> blockedCommands();
    bool isSubscribed();
    /// Returns whether the program seems to have done all that it will do before the race's next turn: it has a step
    /// held, has ended, or is waiting for the server.
    bool hasSettled();
    /// Returns whether the program has neither sent, received nor computed anything for this long.
    bool hasBeenIdleFor(std::chrono::milliseconds time);

private:
    void addToHistory(const programs::RelayedCommand& relayed);

    int m_index;
    bool m_isEndless;
    std::optional<size_t> m_history;
    programs::RunningProgram m_program;
    RetryWatch m_retries;
    QHash<qint64, std::optional<std::chrono::milliseconds>> m_deadlines; ///< By the CLIENT ID of a connection.
    QElapsedTimer m_idleTime;
    QElapsedTimer m_timeSinceTraffic;
    qint64 m_lastTraffic = -1;
};

} // namespace lab::racing
