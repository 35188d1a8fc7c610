#pragma once

#include "models/actions/Action.h"
#include "models/programs/launch/Launch.h"
#include "models/programs/run/Review.h"

namespace lab::programs {

/// How one run of a program ended, and what a reviewer would say about its commands.
struct RunResult : ProgramEnd {
    std::vector<Remark> remarks;
    LAB_RESULT_FIELDS(status, output, problem, remarks)
};

/// The functions through which a caller follows a run. They are called on the run's thread, and each may be null.
struct RunListener {
    CommandObserver relayed;
    /// Is called at least every 20 ms, with the output so far and how many bytes have been printed in all.
    std::function<void(const QByteArray& output, qint64 printedBytes)> ticked;
    /// Is asked whether a step may be sent, at least every 20 ms until it says yes. A step is one command, or a
    /// transaction from its MULTI to its EXEC. Without this function nothing is held.
    std::function<bool(const Commands& step)> admits;
};

/// Runs a program on the sandbox of `client`, and blocks until it ends. If the client is cancelled, the program is
/// stopped, and the result has no status. It throws if the program cannot be started.
RunResult runProgram(const Launch& launch, Client& client, const RunListener& listener);

/// The arguments that say where and how the programs of an action start.
struct LaunchArguments {
    std::optional<QByteArray> folder;
    Network network = Network::Own;

    Signature& declare(Signature& signature)
    {
        return signature.optional("folder", folder).optional("network", network);
    }
    Launch launchOf(const QByteArray& command) const;
};

struct RunProgram {
    QByteArray command;
    LaunchArguments how;

    void describe(Signature& signature)
    {
        how.declare(signature
                        .declare("program.run",
                                 Tr::tr("Runs a command line against the sandbox, and reviews the commands it sends."),
                                 {.writes = true, .bulk = true, .files = true})
                        .required("command", command));
    }
    QString title() const { return how.launchOf(command).title(); }
    RunResult run(Scope& scope) const;
};

} // namespace lab::programs
