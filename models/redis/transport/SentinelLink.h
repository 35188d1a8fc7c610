#pragma once

#include "models/redis/transport/Connection.h"

namespace lab {

/// Asks the Sentinels where the master is, and subscribes to one of them to learn of a failover.
class SentinelLink {
public:
    explicit SentinelLink(Endpoint endpoint) : m_endpoint(std::move(endpoint)) {}

    Address findMaster(const Cancellation& cancellation) { return m_master = askAll(cancellation); }
    /// Returns the run id of the master that was found last, or an empty string if the Sentinel does not know it yet.
    const QByteArray& masterRunId() const { return m_runId; }
    /// Returns whether the master has left the address from findMaster(). Without a subscription, each call asks a
    /// Sentinel.
    bool hasMasterMoved(const Cancellation& cancellation);
    /// Returns the socket on which news of a failover arrives, or null while no Sentinel sends any.
    QIODevice* socket() const { return m_connection && m_isSubscribed ? m_connection->socket() : nullptr; }
    void close() { m_connection.reset(); }

private:
    void logIn(const Endpoint& sentinel, const Cancellation& cancellation);
    Address addressIn(const Reply& reply) const;
    Address askAll(const Cancellation& cancellation);
    Address ask(const Endpoint& sentinel, const Cancellation& cancellation);

    Endpoint m_endpoint;
    std::optional<Connection> m_connection;
    bool m_isSubscribed = false;
    Address m_master;
    QByteArray m_runId;
    QDeadlineTimer m_nextSearch;
};

} // namespace lab
