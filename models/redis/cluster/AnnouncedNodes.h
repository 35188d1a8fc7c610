#pragma once

#include "models/redis/protocol/Reply.h"
#include "models/redis/transport/Endpoint.h"

namespace lab {

/// A node as its cluster describes it.
struct AnnouncedNode {
    enum class Role { Master, MasterWithoutSlots, Other };

    QByteArray id;
    Address address; ///< The announced address, which from this computer may lead nowhere or to another server.
    Role role = Role::Other;
    bool isMyself = false; ///< Whether it is the node that was asked.
};

/// Returns each node once, from the replies of the node at `askedHost` to CLUSTER SLOTS and CLUSTER NODES. The second
/// reply may be an error.
std::vector<AnnouncedNode> announcedNodes(const Reply& slotsReply, const Reply& nodesReply, const QString& askedHost);

} // namespace lab
