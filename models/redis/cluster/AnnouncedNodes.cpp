#include "models/redis/cluster/AnnouncedNodes.h"

#include "models/redis/cluster/SlotMap.h"

#include <map>

namespace lab {

std::vector<AnnouncedNode> announcedNodes(const Reply& slotsReply, const Reply& nodesReply, const QString& askedHost)
{
    using Role = AnnouncedNode::Role;
    std::map<QByteArray, AnnouncedNode> byId;
    // A line has: id, address, flags, master, two times, epoch, link, slots.
    for (const QByteArray& line :
         nodesReply.isError() ? QByteArrayList() : nodesReply.toBytes().trimmed().split('\n')) {
        const QByteArrayList fields = line.split(' ');
        const QByteArray address = fields.value(1).split('@').first();
        const qsizetype colon = address.lastIndexOf(':');
        const bool isBareMaster = fields.value(2).endsWith("master") && fields.value(7) == "connected"
                                  && fields.value(8, "[").startsWith('[');
        byId[fields.first()] = {
            fields.first(), announcedAddress(address.left(colon), address.mid(colon + 1).toInt(), askedHost),
            isBareMaster ? Role::MasterWithoutSlots : Role::Other, fields.value(2).startsWith("myself")};
    }
    // A range has its first and last slot, its master and its replicas. It gives host names where the cluster prefers
    // those, as redirections do.
    for (const Reply& range : slotsReply.elements()) {
        for (size_t index = 2; index < range.elements().size(); ++index) {
            AnnouncedNode& node = byId[range[index][2].toBytes()];
            node.id = range[index][2].toBytes();
            node.address = announcedAddress(range[index][0].toBytes(), range[index][1].toInteger(), askedHost);
            node.role = index == 2 ? Role::Master : Role::Other;
        }
    }
    std::vector<AnnouncedNode> nodes;
    nodes.reserve(byId.size());
    for (const auto& each : byId)
        nodes.push_back(each.second);
    if (nodes.size() == 1)
        nodes.front().isMyself = true;
    return nodes;
}

} // namespace lab
