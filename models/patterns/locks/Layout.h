#pragma once

#include "models/actions/Action.h"
#include "models/redis/client/ServerGroup.h"
#include "models/sandbox/LockServers.h"

namespace lab::locks {

enum class Holder { Token, Constant, Hash };

struct Layout {
    static constexpr qint64 mostTries = 1000;

    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("locks.key")), servers(settings.servers("locks.servers")),
          tries(settings.count("locks.tries")), retryDelay(settings.count("locks.retryDelay")),
          timeOut(settings.count("locks.timeout")), nodes(settings.count("locks.nodes")),
          holder(static_cast<Holder>(parseChoice(settings.value("locks.holder"), {"token", "constant", "hash"})))
    {}

    /// Whether its locks are Redlock's, and can be told by their names.
    bool isPlain() const { return holder == Holder::Token && !keys.isBare(); }
    /// The key of a lock that is to be taken, extended or released. Refuses a hash.
    QByteArray stringKey(const QByteArray& resource) const;

    KeyTemplate keys;
    std::vector<Endpoint> servers;
    qint64 tries;
    std::chrono::milliseconds retryDelay;
    std::chrono::milliseconds timeOut;
    qint64 nodes;
    Holder holder;
};

constexpr const char* demoResource = "nightly-report";

/// Witnessed when one of the sandbox's nodes has been started, stopped or paused.
struct NodesChanged {};

/// Where locks are taken: on the servers of the layout, or else on the sandbox's nodes once they have been started.
/// None stands for the current server.
std::vector<Endpoint> endpointsOf(Scope& scope);
ServerGroup fleetOf(Context& context, Scope& scope);

/// The sandbox's own nodes. Refuses where there are none, or where the layout names other servers.
LockServers& ownNodes(Scope& scope);

} // namespace lab::locks
