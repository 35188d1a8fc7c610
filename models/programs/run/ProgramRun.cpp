#include "models/programs/run/ProgramRun.h"

#include "models/programs/launch/RunningProgram.h"
#include "models/programs/port/TraceBuffer.h"

#include <QFile>

namespace lab::programs {

namespace {

/// Releases held steps for as long as `admits` lets them through.
void releaseAdmitted(RunningProgram& program, const std::function<bool(const Commands&)>& admits)
{
    while (Relay* relay = program.heldRelay()) {
        if (!admits(relay->heldStep()))
            return;
        relay->release();
    }
}

} // namespace

RunResult runProgram(const Launch& launch, Client& client, const RunListener& listener)
{
    constexpr std::chrono::milliseconds tick{20};
    client.gate().requireWritable("program.run");
    if (client.isCluster())
        refuse(Tr::tr("Programs run on a single sandbox, and this one is a cluster."));
    Review review(client);
    const auto observe = [&](const RelayedCommand& relayed) {
        if (listener.relayed)
            listener.relayed(relayed);
        try {
            review.follow(relayed);
        } catch (const Failure&) {
            // The run is being stopped, or the sandbox has gone, which the program finds out for itself.
        }
    };
    RunningProgram program(launch, 0, client.endpoint(), listener.admits ? Holding::EachStep : Holding::Off, observe);
    for (PollSet polls; !program.hasEnded() && !client.cancellation().isRequested();) {
        program.watch(polls);
        polls.serve(tick);
        if (listener.admits)
            releaseAdmitted(program, listener.admits);
        if (listener.ticked)
            listener.ticked(program.end().output, program.printedBytes());
    }
    program.stop();
    return {program.end(), review.remarks()};
}

Launch LaunchArguments::launchOf(const QByteArray& command) const
{
    return {command, QFile::decodeName(folder.value_or("")), network};
}

RunResult RunProgram::run(Scope& scope) const
{
    scope.workspace.requireSandbox("program.run");
    Client& client = scope.context.redis;
    RunResult result = runProgram(how.launchOf(command), client,
                                  {.relayed = [&](const RelayedCommand& each) { noteInTrace(client.gate(), each); }});
    client.cancellation().check();
    return result;
}

} // namespace lab::programs
