#pragma once

#include "models/base/Failure.h"
#include "models/redis/cluster/AnnouncedNodes.h"
#include "models/redis/cluster/SlotMap.h"
#include "models/redis/protocol/Exchange.h"
#include "models/redis/transport/Connection.h"

#include <map>
#include <set>

namespace lab {

/// Holds a connection to each master of a cluster, and the slot map. It routes each command to its slot's node, and
/// follows MOVED and ASK. A node that is down causes a Failure that names it, which does not count as a lost connection
/// while another node answers.
class ClusterNodes {
public:
    struct RoutedCommand {
        Command command;
        std::optional<Address> node; ///< The node to send it to, or nothing for the node of its first key.
    };

    /// `seed` may be any node of the cluster.
    ClusterNodes(Endpoint seed, Cancellation cancellation);

    /// Sends to all nodes at once, and to each in order. It fails as Connection::exchangeOnce() does.
    Replies deliver(std::vector<RoutedCommand> routed,
                    Connection::SilenceLimit silenceLimit = Connection::SilenceLimit::Normal);
    Replies deliver(const Commands& commands, Connection::SilenceLimit silenceLimit = Connection::SilenceLimit::Normal);

    Exchange sender()
    {
        return [this](const Commands& commands) { return deliver(commands); };
    }

    const SlotMap& slotMap();
    /// Returns the masters sorted, including those without slots: one that is importing its first slot already has
    /// keys.
    QList<Address> allMasters();
    /// Reads the map again, from any node that answers. A map that had to be worked out slot by slot is kept for a
    /// while.
    void refresh();
    /// Returns a hash of the slots and masters, which is equal for all clients that have the same map.
    size_t fingerprint();
    /// Returns the ids of all nodes, by the addresses at which they are reached.
    const QMap<Address, QByteArray>& nodeIds() const { return m_seed.nodeIds; }
    /// Returns the node to which a command must be sent.
    Address nodeFor(const Command& command);
    Endpoint endpointOf(const Address& node) const;
    /// Returns the connection to a node, opening it if need be.
    Connection& connectionTo(const Address& node);
    Connection& connectionWithoutOpening(const Address& node);
    /// Returns an open connection to whichever node answers.
    Connection& anyConnection();
    /// See Connection::setSparesIdleTimes().
    void setSparesIdleTimes(bool spares) { m_sparesIdleTimes = spares; }

    void close() { m_connections.clear(); }
    const Cancellation& cancellation() const { return m_cancellation; }
    void setCancellation(const Cancellation& cancellation) { m_cancellation = cancellation; }

private:
    struct Delivery;

    void openAll(std::vector<Delivery*>& pending);
    void exchangeRound(const std::vector<Delivery*>& pending, Connection::SilenceLimit silenceLimit);
    bool redirect(Delivery& delivery);
    SlotMap readMap(const Address& node);
    void learnNodes(const Address& asked, const std::vector<AnnouncedNode>& nodes);
    bool answersAt(const Address& node);
    Address reached(const Address& announced) const { return m_seed.addressMap.value(announced, announced); }
    Failure nodeFailure(const Address& node, const Failure& cause) const;
    Failure clusterDown(const Reply& error);

    Endpoint m_seed;
    Cancellation m_cancellation;
    Address m_defaultNode; ///< The node that takes the commands which have no key.
    std::optional<SlotMap> m_map;
    bool m_sparesIdleTimes = false;
    QList<Address> m_announcedMasters;
    std::set<Address> m_everReached;
    bool m_isMapStale = false;
    QDeadlineTimer m_mapIsKeptUntil;
    QList<Address> m_mastersWithoutSlots;
    std::map<Address, Connection> m_connections;
};

} // namespace lab
