#pragma once

#include "models/redis/Connection.h"

namespace lab {

/// Asks the Sentinels where the master is, and stays with one of them to hear of a failover.
class SentinelLink {
public:
    explicit SentinelLink(Endpoint endpoint) : m_endpoint(std::move(endpoint)) {}

    Address findMaster(const Cancellation& cancellation);
    /// Whether the master is no longer where findMaster() said. It waits only if it has to look for another Sentinel.
    bool hasMasterMoved(const Cancellation& cancellation);
    /// The one on which news arrives; null while no Sentinel listens.
    QIODevice* socket() const { return m_connection ? m_connection->socket() : nullptr; }

private:
    Address askAll(const Cancellation& cancellation);
    Address ask(const Endpoint& sentinel, const Cancellation& cancellation);

    Endpoint m_endpoint;
    std::optional<Connection> m_connection;
    Address m_master;
    QDeadlineTimer m_nextSearch;
};

} // namespace lab
