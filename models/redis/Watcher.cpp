#include "models/redis/Watcher.h"

#include "models/redis/Bytes.h"
#include "models/redis/Connection.h"
#include "models/redis/Failure.h"

#include <QTimer>

namespace lab {
namespace {

constexpr int foldMs = 34;
constexpr int pollMs = 1000;
constexpr int firstRetryMs = 50;
constexpr int longestRetryMs = 1000;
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
    Subscription(Watcher& watcher, const Endpoint& endpoint, const Cancellation& cancellation)
        : m_watcher(watcher), m_connection(endpoint)
    {
        m_connection.setCancellation(cancellation);
        m_fold->setSingleShot(true);
        m_fold->setTimerType(Qt::PreciseTimer);
        m_retry->setSingleShot(true);
        connect(m_fold, &QTimer::timeout, this, &Subscription::flush);
        connect(m_retry, &QTimer::timeout, this, &Subscription::subscribe);
        connect(m_poll, &QTimer::timeout, this, [this] { emit m_watcher.changed(Changes::all()); });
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
        if (m_subscribing) {
            m_retry->start(firstRetryMs);
            return;
        }
        m_retry->stop();
        m_poll->stop();
        if (m_isResting) {
            m_connection.close();
            return;
        }
        m_subscribing = true;
        try {
            const bool polling = !openAndTrack() && !m_prefixes.isEmpty();
            if (polling)
                m_poll->start(pollMs);
            m_retryMs = firstRetryMs;
            const Greeting& greeting = m_connection.greeting();
            const QString product = greeting.product == "valkey" ? "Valkey " : "Redis ";
            emit m_watcher.watching(product + greeting.version.toString(), polling);
        } catch (const Failure& failure) {
            giveUp(failure);
        }
        m_subscribing = false;
        readNotices();
    }

    bool openAndTrack()
    {
        m_connection.close();
        m_connection.open();
        Commands commands{Command("PING")};
        if (!m_prefixes.isEmpty()) {
            commands.push_back(trackingCommand(m_connection.greeting().clientId, m_prefixes));
            commands.emplace_back("SUBSCRIBE", "__redis__:invalidate");
        }
        const Replies replies = m_connection.exchange(commands);
        if (replies.front().isError("LOADING") || replies.front().isError("BUSY"))
            throw Failure(Failure::Kind::NoConnection, toText(replies.front().toBytes()));
        for (const auto signal : {&QIODevice::readyRead, &QIODevice::readChannelFinished})
            connect(m_connection.socket(), signal, this, &Subscription::readNotices, Qt::QueuedConnection);
        return std::none_of(replies.begin() + 1, replies.end(), [](const Reply& reply) { return reply.isError(); });
    }

    void readNotices()
    {
        if (m_subscribing || !m_connection.isOpen())
            return;
        try {
            for (const Reply& notice : m_connection.takePushed()) {
                const Reply& keys = notice[2]; // nil for a flush
                m_pending.everything |= keys.isNil() || m_pending.keys.size() >= mostChangedKeys;
                if (m_pending.everything)
                    continue;
                for (const Reply& key : keys.elements())
                    m_pending.keys.insert(key.toBytes());
            }
        } catch (const Failure&) {
            // Only a failure to reconnect is news: servers drop idle connections.
            m_connection.close();
            m_retry->start(firstRetryMs);
        }
        if (!m_fold->isActive())
            flush();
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
        m_connection.close();
        m_retry->start(m_retryMs);
        m_retryMs = std::min(2 * m_retryMs, longestRetryMs);
        emit m_watcher.lost(failure.message());
    }

    Watcher& m_watcher;
    Connection m_connection;
    QByteArrayList m_prefixes;
    Changes m_pending;
    bool m_subscribing = false;
    bool m_isResting = false;
    int m_retryMs = firstRetryMs;
    QTimer* m_fold = new QTimer(this);
    QTimer* m_retry = new QTimer(this);
    QTimer* m_poll = new QTimer(this);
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
