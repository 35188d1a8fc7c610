#include "models/redis/threads/Watcher.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/redis/client/SharedScan.h"
#include "models/redis/cluster/ClusterNodes.h"
#include "models/redis/transport/Connection.h"
#include "models/redis/transport/Features.h"
#include "models/redis/transport/SentinelLink.h"
#include "models/redis/transport/Socket.h"

#include <QScopeGuard>
#include <QTimer>

#include <list>

namespace lab {
namespace {

constexpr int throttleMs = 34;
constexpr int pollMs = 1000;
constexpr int firstRetryMs = 50;
constexpr int longestNearRetryMs = 1000;
constexpr int longestRetryMs = 8000;
constexpr qsizetype mostChangedKeys = 10'000;

/// Redis refuses a prefix that starts with another one, so they must be the shortest.
Command trackingCommand(qint64 clientId, const QByteArrayList& prefixes)
{
    Command command("CLIENT", "TRACKING", "ON", "REDIRECT", clientId, "BCAST");
    for (const QByteArray& prefix : prefixes) {
        if (!prefix.isEmpty())
            command.append(QByteArrayList{"PREFIX", prefix});
    }
    return command;
}

} // namespace

/// The half of a Watcher that lives on its thread.
class KeyTracker : public QObject {
public:
    KeyTracker(Watcher& watcher, Endpoint endpoint, Cancellation cancellation, std::shared_ptr<SharedScan> scan)
        : m_watcher(watcher), m_endpoint(std::move(endpoint)), m_cancellation(std::move(cancellation)),
          m_scan(std::move(scan))
    {
        if (m_scan)
            m_scan->setCatchUp(
                [this] { QMetaObject::invokeMethod(this, &KeyTracker::readNotices, Qt::QueuedConnection); });
        m_throttle->setSingleShot(true);
        m_throttle->setTimerType(Qt::PreciseTimer);
        m_retry->setSingleShot(true);
        connect(m_throttle, &QTimer::timeout, this, &KeyTracker::flush);
        connect(m_retry, &QTimer::timeout, this, &KeyTracker::subscribeAnew);
        connect(m_poll, &QTimer::timeout, this, [this] {
            if (!m_prefixes.isEmpty())
                emit m_watcher.pollDue();
        });
        connect(m_downNodesCheck, &QTimer::timeout, this, &KeyTracker::checkDownNodes);
    }

    ~KeyTracker() override
    {
        if (m_scan)
            m_scan->setCatchUp({});
        hangUp();
    }
    Q_DISABLE_COPY_MOVE(KeyTracker)

    void watch(const QByteArrayList& prefixes, bool anew)
    {
        m_prefixes = prefixes;
        m_servesScan = m_scan && (m_servesScan || !prefixes.isEmpty());
        m_isResting = false;
        if (anew)
            subscribeAnew();
        else if (m_connecting || m_connections.empty() || (!m_isPolling && m_tracked != prefixesToTrack()))
            subscribe();
        else
            announce(true);
    }

    void rest()
    {
        m_isResting = true;
        m_poll->stop();
        m_retry->start(0); // The timer keeps this from happening in the middle of connecting.
    }

private:
    QByteArrayList prefixesToTrack() const
    {
        return shortestPrefixes(m_prefixes + (m_servesScan ? m_scan->prefixesToTrack() : QByteArrayList()));
    }

    void hangUp()
    {
        m_connections.clear();
        if (m_scan)
            m_scan->setUpdateMode(SharedScan::UpdateMode::None);
    }

    void subscribeAnew()
    {
        if (!m_connecting)
            hangUp();
        subscribe();
    }

    /// Connections that are there stay until the new ones work, so that no notice is missed in between.
    void subscribe()
    {
        // Connecting over TCP runs this thread's event loop, which may bring another request.
        if (m_connecting) {
            m_retry->start(firstRetryMs);
            return;
        }
        for (QTimer* timer : {m_retry, m_poll, m_downNodesCheck})
            timer->stop();
        std::list<Connection> old = std::exchange(m_connections, {});
        if (m_isResting)
            return;
        m_connecting = true;
        try {
            const Topology before = std::exchange(m_topology, openAll());
            const bool wasTracking = !old.empty() && isTracking();
            m_tracked = prefixesToTrack();
            m_isPolling = false;
            for (Connection& connection : m_connections)
                m_isPolling = !track(connection) || m_isPolling;
            if (m_isPolling)
                m_poll->start(pollMs);
            if (!m_topology.down.isEmpty())
                m_downNodesCheck->start(pollMs);
            m_retryMs = firstRetryMs;
            emit m_watcher.topologyRead(m_topology);
            announce(wasTracking && before == m_topology && hasCaughtUp(old));
            tellLimits();
        } catch (const Failure& failure) {
            giveUp(failure);
        }
        m_connecting = false;
        readNotices();
    }

    bool isTracking() const { return !m_isPolling && !m_tracked.isEmpty(); }

    void announce(bool hasMissedNothing)
    {
        using UpdateMode = SharedScan::UpdateMode;
        if (m_servesScan) {
            m_scan->setUpdateMode(!m_topology.down.isEmpty() ? UpdateMode::None
                                                             : (m_isPolling ? UpdateMode::Polled : UpdateMode::Tracked),
                                  m_isPolling ? QByteArrayList{QByteArray()} : m_tracked, hasMissedNothing);
        }
        emit m_watcher.watching(m_connections.front().greeting().productName(), m_isPolling, m_prefixes);
    }

    /// A server that does not even know HELLO is likely to lack more.
    void tellLimits()
    {
        if (m_connections.front().greeting().answersHello || std::exchange(m_hasToldLimits, true))
            return;
        Connection connection(m_endpoint);
        connection.setCancellation(m_cancellation);
        Features features([&]() -> Connection& {
            connection.open();
            return connection;
        });
        if (const QString limits = features.describeMissing(); !limits.isEmpty())
            emit m_watcher.foundLimits(limits);
    }

    /// Takes the notices of all writes so far, which the server sends before its answer to a later PING.
    void catchUp(std::list<Connection>& connections)
    {
        const QByteArray token = QByteArray::number(++m_pings);
        for (Connection& connection : connections) {
            for (bool isAnswered = false; !isAnswered;) {
                m_cancellation.check();
                Replies replies = connection.exchange({Command("PING", token)});
                for (Reply& reply : connection.takePushed())
                    replies.push_back(std::move(reply));
                for (const Reply& reply : replies) {
                    note(reply);
                    const bool isOlder = reply[0].toBytes() == "message"
                                         || (reply[0].toBytes() == "pong" && reply[1].toBytes() != token);
                    isAnswered = isAnswered || !isOlder;
                }
            }
        }
    }

    bool hasCaughtUp(std::list<Connection>& connections)
    {
        try {
            catchUp(connections);
            return true;
        } catch (const Failure&) {
            return false;
        }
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
        Topology topology{.slotMap = nodes.slotMap(), .nodeIds = nodes.nodeIds()};
        m_endpoint.nodeIds = topology.nodeIds;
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

    /// Reconnects if a node that was down has come back, or a replica has taken its place.
    void checkDownNodes()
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

    /// Starts tracking on a connection. Returns whether the server will report changes, if any are to be tracked.
    bool track(Connection& connection)
    {
        Commands commands{Command("PING")};
        const bool isProxy = connection.greeting().isStrictProxy;
        if (!m_tracked.isEmpty() && !isProxy) {
            commands.push_back(trackingCommand(connection.greeting().clientId, m_tracked));
            commands.emplace_back("SUBSCRIBE", "__redis__:invalidate");
        }
        const Replies replies = connection.exchange(commands);
        if (replies.front().isError("LOADING") || replies.front().isError("BUSY"))
            throw Failure(Failure::Kind::NoConnection, toText(replies.front().toBytes()));
        listenTo(connection.socket());
        if (connection.sentinels() != nullptr)
            listenTo(connection.sentinels()->socket());
        return !isProxy
               && std::none_of(replies.begin() + 1, replies.end(), [](const Reply& reply) { return reply.isError(); });
    }

    void listenTo(const QIODevice* socket)
    {
        for (const auto signal : {&QIODevice::readyRead, &QIODevice::readChannelFinished}) {
            if (socket != nullptr)
                connect(socket, signal, this, &KeyTracker::readNotices, Qt::QueuedConnection);
        }
    }

    void readNotices()
    {
        if (m_connecting)
            return;
        try {
            if (m_servesScan && isTracking() && !m_connections.empty())
                m_scan->catchUpBy([this] { catchUp(m_connections); });
            for (Connection& connection : m_connections) {
                for (const Reply& notice : connection.takePushed())
                    note(notice);
                // Whatever a Sentinel says, and its silence too, is a reason to ask again.
                const QIODevice* news = connection.sentinels() != nullptr ? connection.sentinels()->socket() : nullptr;
                if (news != nullptr && (news->bytesAvailable() > 0 || !isConnected(*news)) && !m_retry->isActive())
                    m_retry->start(firstRetryMs);
            }
        } catch (const Failure&) {
            // Only a failure to reconnect is news: servers drop idle connections.
            hangUp();
            m_retry->start(firstRetryMs);
        }
        if (!m_throttle->isActive())
            flush();
        // The scan has stopped following all keys, so the server can stop telling of them.
        if (!m_connections.empty() && isTracking() && !m_retry->isActive() && m_tracked != prefixesToTrack())
            subscribe();
    }

    /// A notice has a list of keys, or nil for a flush.
    void note(const Reply& notice)
    {
        if (notice[0].toBytes() != "message")
            return;
        const QByteArrayList keys = notice[2].toList();
        if (m_servesScan)
            notice[2].isNil() ? m_scan->forget() : m_scan->noteWritten(keys);
        m_pending.everything |= notice[2].isNil() || m_pending.keys.size() >= mostChangedKeys;
        for (const QByteArray& key : m_pending.everything ? QByteArrayList() : keys) {
            if (startsWithAny(key, m_prefixes))
                m_pending.keys.insert(key);
        }
    }

    void flush()
    {
        if (!m_pending.everything && m_pending.keys.isEmpty())
            return;
        emit m_watcher.changed(std::exchange(m_pending, {}));
        m_throttle->start(throttleMs);
    }

    void giveUp(const Failure& failure)
    {
        const bool isNear = !m_endpoint.socketPath.isEmpty() && !m_endpoint.tunnel;
        hangUp();
        m_retry->start(m_retryMs);
        m_retryMs = std::min(2 * m_retryMs, isNear ? longestNearRetryMs : longestRetryMs);
        emit m_watcher.lost(failure.message());
    }

    Watcher& m_watcher;
    Endpoint m_endpoint;
    Cancellation m_cancellation;
    std::shared_ptr<SharedScan> m_scan;
    bool m_servesScan = false;
    std::list<Connection> m_connections;
    std::optional<ClusterNodes> m_nodes; ///< Used only to read the slot map.
    Topology m_topology;
    QByteArrayList m_prefixes; ///< The prefixes of the keys whose changes are passed on.
    QByteArrayList m_tracked;  ///< The prefixes that the server was asked to track.
    bool m_isPolling = false;
    bool m_hasToldLimits = false;
    qint64 m_pings = 0;
    Changes m_pending;
    bool m_connecting = false;
    bool m_isResting = false;
    int m_retryMs = firstRetryMs;
    QTimer* m_throttle = new QTimer(this);
    QTimer* m_retry = new QTimer(this);
    QTimer* m_poll = new QTimer(this);
    QTimer* m_downNodesCheck = new QTimer(this);
};

Watcher::Watcher(const Endpoint& endpoint, std::shared_ptr<SharedScan> scan)
    : m_tracker(new KeyTracker(*this, endpoint.usedFor("watcher"), m_cancellation, std::move(scan)))
{
    m_tracker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_tracker, &QObject::deleteLater);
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
    QMetaObject::invokeMethod(m_tracker, [tracker = m_tracker, prefixes] { tracker->watch(prefixes, false); });
}

void Watcher::watchAnew(const QByteArrayList& prefixes)
{
    QMetaObject::invokeMethod(m_tracker, [tracker = m_tracker, prefixes] { tracker->watch(prefixes, true); });
}

void Watcher::rest()
{
    QMetaObject::invokeMethod(m_tracker, [tracker = m_tracker] { tracker->rest(); });
}

} // namespace lab
