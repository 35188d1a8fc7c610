#include "models/redis/Watcher.h"

#include "models/redis/Bytes.h"
#include "models/redis/ClusterNodes.h"
#include "models/redis/Connection.h"
#include "models/redis/Failure.h"
#include "models/redis/SentinelLink.h"
#include "models/redis/Socket.h"

#include <QScopeGuard>
#include <QTimer>

#include <list>

namespace lab {
namespace {

constexpr int foldMs = 34;
constexpr int pollMs = 1000;
constexpr int firstRetryMs = 50;
constexpr int longestNearRetryMs = 1000;
constexpr int longestRetryMs = 8000;
constexpr qsizetype mostChangedKeys = 10'000;

/// Redis refuses a prefix that starts with another one.
Command trackingCommand(qint64 clientId, const QByteArrayList& prefixes)
{
    Command command("CLIENT", "TRACKING", "ON", "REDIRECT", clientId, "BCAST");
    std::optional<QByteArray> covering;
    for (const QByteArray& prefix : sortedUnique(prefixes)) {
        if (covering && prefix.startsWith(*covering))
            continue;
        covering = prefix;
        if (!prefix.isEmpty())
            command.append(QByteArrayList{"PREFIX", prefix});
    }
    return command;
}

} // namespace

/// The half of a Watcher that lives on its thread.
class Subscription : public QObject {
public:
    Subscription(Watcher& watcher, Endpoint endpoint, Cancellation cancellation)
        : m_watcher(watcher), m_endpoint(std::move(endpoint)), m_cancellation(std::move(cancellation))
    {
        m_fold->setSingleShot(true);
        m_fold->setTimerType(Qt::PreciseTimer);
        m_retry->setSingleShot(true);
        connect(m_fold, &QTimer::timeout, this, &Subscription::flush);
        connect(m_retry, &QTimer::timeout, this, &Subscription::subscribe);
        connect(m_poll, &QTimer::timeout, this, [this] { emit m_watcher.changed(Changes::all()); });
        connect(m_roll, &QTimer::timeout, this, &Subscription::callTheRoll);
    }

    void watch(const QByteArrayList& prefixes)
    {
        m_prefixes = prefixes;
        m_isResting = false;
        subscribe();
    }

    void rest()
    {
        m_isResting = true;
        m_poll->stop();
        m_retry->start(0); // not in the middle of connecting
    }

private:
    void subscribe()
    {
        // Connecting over TCP runs this thread's event loop, which may bring another request.
        if (m_connecting) {
            m_retry->start(firstRetryMs);
            return;
        }
        for (QTimer* timer : {m_retry, m_poll, m_roll})
            timer->stop();
        m_connections.clear();
        if (m_isResting)
            return;
        m_connecting = true;
        try {
            m_topology = openAll();
            bool polling = false;
            for (Connection& connection : m_connections)
                polling = (!track(connection) && !m_prefixes.isEmpty()) || polling;
            if (polling)
                m_poll->start(pollMs);
            if (!m_topology.down.isEmpty())
                m_roll->start(pollMs);
            m_retryMs = firstRetryMs;
            emit m_watcher.surveyed(m_topology);
            emit m_watcher.watching(m_connections.front().greeting().productName(), polling);
        } catch (const Failure& failure) {
            giveUp(failure);
        }
        m_connecting = false;
        readNotices();
    }

    void open(const Endpoint& endpoint)
    {
        auto forget = qScopeGuard([this] { m_connections.pop_back(); });
        m_connections.emplace_back(endpoint).setCancellation(m_cancellation);
        m_connections.back().open();
        forget.dismiss();
    }

    Topology openAll()
    {
        open(m_endpoint);
        const Connection& first = m_connections.front();
        if (first.greeting().mode != Greeting::Mode::Cluster)
            return {.master =
                        first.sentinels() != nullptr ? Address{first.target().host, first.target().port} : Address()};

        ClusterNodes& nodes = m_nodes ? *m_nodes : m_nodes.emplace(m_endpoint, m_cancellation);
        nodes.refresh();
        Topology topology{nodes.slotMap()};
        nodes.close();
        m_endpoint.peers = topology.slotMap.masters();
        for (const Address& master : std::as_const(m_endpoint.peers)) {
            try {
                open(nodes.endpointOf(master));
            } catch (const Failure&) {
                m_cancellation.check();
                topology.down << master;
            }
        }
        if (m_connections.size() > 1)
            m_connections.pop_front();
        return topology;
    }

    /// While a node is down: has it come back, or has a replica taken its place?
    void callTheRoll()
    {
        if (m_connecting)
            return;
        m_connecting = true;
        const auto answers = [this](const Address& node) {
            try {
                m_nodes->refresh();
                return m_nodes->slotMap() != m_topology.slotMap || m_nodes->connectionTo(node).isOpen();
            } catch (const Failure&) {
                return false;
            }
        };
        if (std::any_of(m_topology.down.cbegin(), m_topology.down.cend(), answers))
            m_retry->start(0);
        m_connecting = false;
        readNotices();
    }

    bool track(Connection& connection)
    {
        Commands commands{Command("PING")};
        if (!m_prefixes.isEmpty()) {
            commands.push_back(trackingCommand(connection.greeting().clientId, m_prefixes));
            commands.emplace_back("SUBSCRIBE", "__redis__:invalidate");
        }
        const Replies replies = connection.exchange(commands);
        if (replies.front().isError("LOADING") || replies.front().isError("BUSY"))
            throw Failure(Failure::Kind::NoConnection, toText(replies.front().toBytes()));
        listenTo(connection.socket());
        if (connection.sentinels() != nullptr)
            listenTo(connection.sentinels()->socket());
        return std::none_of(replies.begin() + 1, replies.end(), [](const Reply& reply) { return reply.isError(); });
    }

    void listenTo(const QIODevice* socket)
    {
        for (const auto signal : {&QIODevice::readyRead, &QIODevice::readChannelFinished}) {
            if (socket != nullptr)
                connect(socket, signal, this, &Subscription::readNotices, Qt::QueuedConnection);
        }
    }

    void readNotices()
    {
        if (m_connecting)
            return;
        try {
            for (Connection& connection : m_connections) {
                for (const Reply& notice : connection.takePushed())
                    note(notice[2]);
                // Whatever a Sentinel says, and its silence too, is a reason to ask again.
                const QIODevice* news = connection.sentinels() != nullptr ? connection.sentinels()->socket() : nullptr;
                if (news != nullptr && (news->bytesAvailable() > 0 || !isConnected(*news)) && !m_retry->isActive())
                    m_retry->start(firstRetryMs);
            }
        } catch (const Failure&) {
            // Only a failure to reconnect is news: servers drop idle connections.
            m_connections.clear();
            m_retry->start(firstRetryMs);
        }
        if (!m_fold->isActive())
            flush();
    }

    /// `keys` is nil for a flush.
    void note(const Reply& keys)
    {
        m_pending.everything |= keys.isNil() || m_pending.keys.size() >= mostChangedKeys;
        if (m_pending.everything)
            return;
        for (const Reply& key : keys.elements())
            m_pending.keys.insert(key.toBytes());
    }

    void flush()
    {
        if (!m_pending.everything && m_pending.keys.isEmpty())
            return;
        emit m_watcher.changed(std::exchange(m_pending, {}));
        m_fold->start(foldMs);
    }

    void giveUp(const Failure& failure)
    {
        const bool isNear = !m_endpoint.socketPath.isEmpty() && !m_endpoint.tunnel;
        m_connections.clear();
        m_retry->start(m_retryMs);
        m_retryMs = std::min(2 * m_retryMs, isNear ? longestNearRetryMs : longestRetryMs);
        emit m_watcher.lost(failure.message());
    }

    Watcher& m_watcher;
    Endpoint m_endpoint;
    Cancellation m_cancellation;
    std::list<Connection> m_connections;
    std::optional<ClusterNodes> m_nodes; ///< only to ask for the map
    Topology m_topology;
    QByteArrayList m_prefixes;
    Changes m_pending;
    bool m_connecting = false;
    bool m_isResting = false;
    int m_retryMs = firstRetryMs;
    QTimer* m_fold = new QTimer(this);
    QTimer* m_retry = new QTimer(this);
    QTimer* m_poll = new QTimer(this);
    QTimer* m_roll = new QTimer(this);
};

Watcher::Watcher(const Endpoint& endpoint, QObject* parent)
    : QObject(parent), m_subscription(new Subscription(*this, endpoint, m_cancellation))
{
    m_subscription->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_subscription, &QObject::deleteLater);
    m_thread.setObjectName("redis watcher");
    m_thread.start();
}

Watcher::~Watcher()
{
    m_cancellation.request();
    m_thread.quit();
    m_thread.wait();
}

void Watcher::watch(const QByteArrayList& prefixes)
{
    QMetaObject::invokeMethod(m_subscription,
                              [subscription = m_subscription, prefixes] { subscription->watch(prefixes); });
}

void Watcher::rest()
{
    QMetaObject::invokeMethod(m_subscription, [subscription = m_subscription] { subscription->rest(); });
}

} // namespace lab
