#pragma once

#include "models/actions/Action.h"
#include "models/sandbox/Sandbox.h"

namespace lab::benchmark {

/// A throwaway server, and what it can tell of its own work.
struct BenchServer {
    BenchServer() { sandbox.startAndWait(); }

    void loadDemo(const QByteArrayList& patterns);
    /// A figure of INFO STATS.
    qint64 statistic(const QString& name);
    void forgetSlowCommands();
    void reportSlowestCommand(const QString& what);

    Sandbox sandbox{SandboxFolder::throwaway()};
    Client client{sandbox.endpoint()};
    QByteArray url = sandbox.endpoint().url().toUtf8();
};

/// As in a script.
double timeAction(Client& client, const Invocation& action);
/// Through `redis-cli --pipe`, encoded beforehand.
double timePipe(Client& client, const Commands& commands);

} // namespace lab::benchmark
