#pragma once

#include "models/actions/Action.h"
#include "models/redis/client/ServerGroup.h"
#include "models/sandbox/LockServers.h"

namespace lab::locks {

/// What a lock's key holds: a random token, always 1, or a hash of its holders.
enum class Holder { Token, Constant, Hash };

struct Layout {
    static constexpr qint64 mostTries = 1000;

    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("locks.key")), servers(settings.servers("locks.servers")),
          tries(settings.count("locks.tries")), retryDelay(settings.count("locks.retryDelay")),
          timeOut(settings.count("locks.timeout")), nodes(settings.count("locks.nodes")),
          holder(static_cast<Holder>(parseChoice(settings.value("locks.holder"), {"token", "constant", "hash"})))
    {}

    /// Returns whether the locks are Redlock's: they hold a token, and their keys can be told by their names.
    bool isPlain() const { return holder == Holder::Token && !keys.isBare(); }
    /// Returns the key of a lock that is to be taken, extended or released. Refuses if locks are hashes.
    QByteArray stringKey(const QByteArray& resource) const;

    KeyTemplate keys;
    std::vector<Endpoint> servers;
    qint64 tries;
    std::chrono::milliseconds retryDelay;
    std::chrono::milliseconds timeOut; ///< How long a node has to answer.
    qint64 nodes;                      ///< How many nodes the sandbox starts.
    Holder holder;
};

constexpr const char* demoResource = "nightly-report";
constexpr const char* demoToken = "ann-5f0c2b7e91d4a3688c10e7b2";

/// The event that is emitted when one of the sandbox's nodes has been started, stopped or paused.
struct NodesChanged {};

/// Returns where locks are taken: the servers of the layout, or else the sandbox's nodes once they have been started.
/// An empty list stands for the current server.
std::vector<Endpoint> endpointsOf(Scope& scope);
ServerGroup serverGroupOf(Context& context, Scope& scope);

/// Returns the sandbox's nodes. Refuses if there are none, or if the layout names other servers or is not plain.
LockServers& ownNodes(Scope& scope);

} // namespace lab::locks
