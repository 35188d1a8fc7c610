#pragma once

#include "models/redis/batch/Batch.h"
#include "models/redis/cluster/ClusterNodes.h"

namespace lab {

/// Makes a cluster answer as one server would, as far as it can.
class Cluster {
public:
    Cluster(Endpoint seed, Cancellation cancellation) : m_nodes(std::move(seed), std::move(cancellation)) {}

    ClusterNodes& nodes() { return m_nodes; }

    /// Commands about all keys go to every master, and those whose keys lie in several slots are taken apart.
    Replies exchange(const Commands& commands);
    /// The same, except that keys in several slots are the server's to refuse. MULTI waits for the first key, and
    /// all up to EXEC goes to that one's node.
    Reply exchangeTyped(const Command& command);
    /// Whether the connection that had an open MULTI is gone. That ends the transaction.
    bool dropLostTransaction();
    /// Runs a batch, and answers as its script would. A batch that does not fit one slot is checked as a whole first,
    /// and then written slot by slot, or key by key for a slot that stays split between two nodes.
    Reply commit(const Batch& batch, const Commands& probes);
    void close();

private:
    Replies deliverWhole(const Commands& commands, Connection::Patience silenceLimit);
    Reply askEveryMaster(const Command& command);
    Reply exchangeInTransaction(const Command& command);
    Reply watchOrUnwatch(const Command& command);

    struct Transaction {
        std::optional<Address> node;
        qint64 serial = 0; ///< of the connection on which it is open
        Commands waiting;  ///< for the first key
    };

    ClusterNodes m_nodes;
    std::optional<Transaction> m_transaction;
    std::optional<Address> m_watched; ///< where the next transaction must run
};

} // namespace lab
