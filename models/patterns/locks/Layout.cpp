#include "models/patterns/locks/Layout.h"

namespace lab::locks {

QByteArray Layout::stringKey(const QByteArray& resource) const
{
    if (holder == Holder::Hash)
        refuse(Tr::tr(
            "Only the application's library can take or release a lock that is a hash. locks.clear deletes one."));
    return keys.key(resource);
}

std::vector<Endpoint> endpointsOf(Scope& scope)
{
    const Layout layout(scope.settings);
    std::vector<Endpoint> endpoints = layout.servers;
    if (LockServers* nodes = scope.workspace.lockServers();
        endpoints.empty() && layout.isPlain() && nodes != nullptr && nodes->areStarted()) {
        for (const LockServers::Node& node : nodes->running(layout.nodes))
            endpoints.push_back(node.endpoint);
    }
    return endpoints;
}

ServerGroup serverGroupOf(Context& context, Scope& scope)
{
    return {context.redis, endpointsOf(scope), Layout(scope.settings).timeOut};
}

LockServers& ownNodes(Scope& scope)
{
    const Layout layout(scope.settings);
    if (scope.workspace.lockServers() == nullptr)
        refuse(Tr::tr("Only a sandbox has nodes that can be stopped and paused. Run this without --url."));
    if (!layout.servers.empty())
        refuse(Tr::tr("locks.servers names other servers, which are never stopped or paused. Empty it to use the "
                      "sandbox's nodes."));
    if (!layout.isPlain())
        refuse(Tr::tr("The sandbox's nodes are for locks that hold a token and have a prefix."));
    return *scope.workspace.lockServers();
}

} // namespace lab::locks
