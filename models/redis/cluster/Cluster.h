#pragma once

#include "models/redis/batch/Batch.h"
#include "models/redis/cluster/ClusterNodes.h"

namespace lab {

/// Makes a cluster answer as one server would, as far as it can.
class Cluster {
public:
    Cluster(Endpoint seed, Cancellation cancellation) : m_nodes(std::move(seed), std::move(cancellation)) {}

    ClusterNodes& nodes() { return m_nodes; }

    /// Sends commands and returns their replies. Commands about all keys go to every master, and those whose keys lie
    /// in several slots are split.
    Replies exchange(const Commands& commands);
    /// Sends a command that the user typed, leaving it to the server to refuse keys in several slots. MULTI waits for
    /// the first key, and everything up to EXEC goes to that key's node.
    Reply exchangeTyped(const Command& command);
    /// Returns whether the connection that had an open MULTI is gone, and if so ends the transaction.
    bool dropLostTransaction();
    /// Runs a batch, and answers as its script would. A batch that does not fit one slot is checked as a whole first,
    /// and then written slot by slot, or key by key for a slot that stays split between two nodes.
    Reply commit(const Batch& batch, const Commands& probes);
    void close();

private:
    /// Sends commands without splitting them, and retries those that a migrating slot answers with TRYAGAIN.
    Replies deliverWhole(const Commands& commands, Connection::SilenceLimit silenceLimit);
    Reply askEveryMaster(const Command& command);
    Reply exchangeInTransaction(const Command& command);
    Reply watchOrUnwatch(const Command& command);

    struct Transaction {
        std::optional<Address> node;
        qint64 serial = 0; ///< The Greeting::serial of the connection on which the transaction is open.
        Commands waiting;  ///< The commands that wait for the first key to decide the node.
    };

    ClusterNodes m_nodes;
    std::optional<Transaction> m_transaction;
    std::optional<Address> m_watched; ///< The node with a typed WATCH, where the next transaction must run.
};

} // namespace lab
