#include "models/programs/window/Availability.h"

namespace lab::programs {

std::optional<QString> whyNoPrograms(const OpenServer& server)
{
    if (!server.isSandbox())
        return Tr::tr("Programs run only on the sandbox, so that they cannot harm your server. Choose \"Sandbox\" in "
                      "the connection's menu.");
    if (server.isReadOnly())
        return Tr::tr("This window is read-only, and a program may write. Start Keyspace Lab without --read-only.");
    if (server.choice().isCluster)
        return Tr::tr("Programs run on a single sandbox, and this one is a cluster. Choose \"Sandbox\" in the "
                      "connection's menu.");
    return std::nullopt;
}

Endpoint sandboxForPrograms(const OpenServer& server)
{
    if (const std::optional<QString> reason = whyNoPrograms(server))
        refuse(*reason);
    if (server.state() != OpenServer::State::Online)
        refuse(Tr::tr("The sandbox is not running."));
    return server.endpoint();
}

} // namespace lab::programs
