#include "models/tools/connections/Profile.h"

#include "models/redis/transport/Tunnel.h"

#include <QUuid>

namespace lab {

QString Profile::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

ServerChoice Profile::choice(const Passwords& passwords) const
{
    Endpoint reached = endpoint;
    reached.password = passwords.server;
    reached.sentinelPassword = passwords.sentinel;
    if (!ssh.isEmpty())
        reached.tunnel = std::make_shared<Tunnel>(ssh);
    return {.endpoint = reached,
            .access = isReadOnly ? Client::Access::ReadOnly : Client::Access::ReadWrite,
            .profile = ProfileBadge{id, name, hue}};
}

} // namespace lab
