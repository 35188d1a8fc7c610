#include "models/redis/transport/SentinelLink.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/base/Tr.h"

namespace lab {

bool SentinelLink::hasMasterMoved(const Cancellation& cancellation)
{
    constexpr std::chrono::seconds betweenSearches{5};
    try {
        if (socket() != nullptr) {
            socket()->waitForReadyRead(0);
            const Replies news = m_connection->takePushed();
            return std::any_of(news.begin(), news.end(), [this](const Reply& message) {
                return message[2].toBytes().startsWith(m_endpoint.master + ' ');
            });
        }
        if (m_connection) {
            m_connection->setCancellation(cancellation);
            return addressIn(m_connection->exchange({Command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", m_endpoint.master)})
                                 .front())
                   != m_master;
        }
    } catch (const Failure&) {
        m_connection.reset();
    }
    try {
        return m_nextSearch.hasExpired() && askAll(cancellation) != m_master;
    } catch (const Failure&) {
        m_nextSearch.setRemainingTime(betweenSearches); // The master works without the Sentinels.
        return false;
    }
}

Address SentinelLink::askAll(const Cancellation& cancellation)
{
    QString problem;
    for (qsizetype index = 0; index < m_endpoint.sentinels.size(); ++index) {
        Endpoint sentinel = m_endpoint.at(m_endpoint.sentinels[index]);
        sentinel.database = 0;
        try {
            Address master = ask(sentinel, cancellation);
            m_endpoint.sentinels.move(index, 0);
            return master;
        } catch (const Failure& failure) {
            m_connection.reset();
            cancellation.check();
            if (problem.isEmpty() || failure.kind() == Failure::Kind::Server)
                problem = failure.message();
        }
    }
    throw Failure(Failure::Kind::NoConnection,
                  Tr::tr("No Sentinel says where the master \"%1\" is. %2").arg(toText(m_endpoint.master), problem));
}

void SentinelLink::logIn(const Endpoint& sentinel, const Cancellation& cancellation)
{
    // Without a login of its own, a Sentinel may have no password, or that of its master.
    Endpoint own = sentinel.usedFor("sentinel");
    own.user = m_endpoint.sentinelUser;
    own.password = m_endpoint.sentinelPassword;
    m_isSubscribed = false;
    m_connection.emplace(own).setCancellation(cancellation);
    try {
        m_connection->open();
    } catch (const Failure& failure) {
        if (own.password || !failure.message().contains("NOAUTH"))
            throw;
        try {
            m_connection.emplace(sentinel.usedFor("sentinel")).setCancellation(cancellation);
            m_connection->open();
        } catch (const Failure& second) {
            throw Failure(second.kind(), second.message() + u' '
                                             + Tr::tr("If the Sentinels have a password of their own, give it in the "
                                                      "profile, or as sentinel_password in the URL."));
        }
    }
}

Address SentinelLink::addressIn(const Reply& reply) const
{
    const Address announced{QString::fromUtf8(reply[0].toBytes()), static_cast<quint16>(reply[1].toInteger())};
    return m_endpoint.addressMap.value(announced, announced);
}

Address SentinelLink::ask(const Endpoint& sentinel, const Cancellation& cancellation)
{
    logIn(sentinel, cancellation);
    if (m_connection->greeting().mode != Greeting::Mode::Sentinel)
        throw Failure(Failure::Kind::Server,
                      Tr::tr("%1 is a Redis server, not a Sentinel. Check the port; Sentinels usually have 26379.")
                          .arg(sentinel.address()));

    const Replies replies =
        m_connection->exchange({Command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", m_endpoint.master),
                                Command("SENTINEL", "MASTERS"), Command("SUBSCRIBE", "+switch-master")});
    if (replies[0].isError())
        throw Failure(Failure::Kind::Server,
                      Tr::tr("%1 answers: %2").arg(sentinel.address(), toText(replies[0].toBytes())));
    if (replies[0].elements().size() != 2) {
        QStringList known;
        for (const Reply& master : replies[1].elements())
            known << toText(master[1].toBytes());
        throw Failure(Failure::Kind::Server,
                      Tr::tr("%1 knows no master of that name, only these: %2.")
                          .arg(sentinel.address(), known.isEmpty() ? Tr::tr("(none)") : known.join(", ")));
    }
    m_isSubscribed = !replies[2].isError();
    // During a failover the list of masters still describes the old one.
    m_runId.clear();
    for (const Reply& master : replies[1].elements()) {
        const QByteArrayList fields = master.toList();
        const auto field = [&](const char* name) { return fields.value(fields.indexOf(name) + 1); };
        if (QByteArrayList{field("ip"), field("port")} == replies[0].toList() && fields.contains("runid"))
            m_runId = field("runid");
    }
    return addressIn(replies[0]);
}

} // namespace lab
