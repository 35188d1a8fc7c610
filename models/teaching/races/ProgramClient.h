#pragma once

#include "models/programs/launch/RunningProgram.h"
#include "models/teaching/races/RetryWatch.h"

#include <QElapsedTimer>

namespace lab::racing {

/// One program in one order of a race. Each of its steps is held until release().
class ProgramClient {
public:
    /// A command of the program that the server keeps waiting, such as a BLPOP on an empty list.
    struct BlockedCommand {
        Command command;
        qint64 clientId = 0;
        bool hasTimeout = false;
    };

    ProgramClient(const programs::Launch& launch, int index, const Endpoint& server,
                  RetryWatch::KnownLoops& knownLoops);

    programs::RunningProgram& program() { return m_program; }
    RetryWatch& retries() { return m_retries; }

    /// Returns the step that is held: one command, or a transaction from MULTI to EXEC. It is empty if none is.
    Commands heldStep();
    /// Returns the names of the held step's commands.
    QByteArray heldNames();
    /// Returns a hash of all that the program has been told so far, if the lab has seen all of it.
    std::optional<size_t> history();
    /// Returns the keys that the held step may use. An EXEC also depends on those that its connection watches.
    programs::Footprint heldFootprint(programs::Footprints& footprints);
    /// Returns whether steps are held on more than one of the program's connections.
    bool holdsSeveralSteps();
    /// Sends the held step. A blocking command loses its timeout, as the race decides when time passes.
    void release(const programs::CommandObserver& onReply);

    std::vector<BlockedCommand> blockedCommands();
    bool isSubscribed();
    /// Returns whether the program has done all that it will do before the race's next turn: it has a step held, has
    /// ended, or is waiting for the server.
    bool hasSettled();
    /// Returns whether the program has neither sent, received nor computed anything for this long.
    bool hasBeenIdleFor(std::chrono::milliseconds time);

private:
    void addToHistory(const programs::RelayedCommand& relayed);

    std::optional<size_t> m_history;
    programs::RunningProgram m_program;
    RetryWatch m_retries;
    QElapsedTimer m_idleTime;
    qint64 m_lastTraffic = -1;
};

} // namespace lab::racing
