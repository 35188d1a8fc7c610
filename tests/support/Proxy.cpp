#include "tests/support/Proxy.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace lab::test {

class Proxy::Link : public QObject {
public:
    Link(Proxy& proxy, QTcpSocket* client, int number, QObject* parent)
        : QObject(parent), m_proxy(proxy), m_client(client), m_number(number)
    {
        client->setParent(this);
        client->setSocketOption(QTcpSocket::LowDelayOption, 1);
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_server.connectToServer(proxy.m_socketPath);
        connect(&m_timer, &QTimer::timeout, this, &Link::deliver);
        connect(client, &QIODevice::readyRead, this, [this] { take({m_number, true, m_client->readAll()}); });
        connect(&m_server, &QIODevice::readyRead, this, [this] { take({m_number, false, m_server.readAll()}); });
        connect(client, &QTcpSocket::disconnected, this, [this] { enqueue({m_number, true, {}, true}); });
        connect(&m_server, &QLocalSocket::disconnected, this, [this] { enqueue({m_number, false, {}, true}); });
        if (m_server.state() != QLocalSocket::ConnectedState)
            deleteLater();
    }

    ~Link() override
    {
        m_server.disconnect(this);
        m_client->disconnect(this);
    }

private:
    void take(Passage passage)
    {
        if (const std::scoped_lock lock(m_proxy.m_mutex); m_proxy.m_tamper)
            m_proxy.m_tamper(passage);
        enqueue(std::move(passage));
    }

    void enqueue(Passage passage)
    {
        m_queue.emplace_back(QDeadlineTimer(m_proxy.m_oneWay, Qt::PreciseTimer), std::move(passage));
        if (!m_timer.isActive())
            m_timer.start(0);
    }

    void deliver()
    {
        while (!m_queue.empty() && m_queue.front().first.hasExpired()) {
            Passage& passage = m_queue.front().second;
            const QByteArray now = passage.perByte.count() > 0 ? passage.bytes.left(1) : passage.bytes;
            (passage.isRequest ? static_cast<QIODevice&>(m_server) : *m_client).write(now);
            m_server.flush();
            m_client->flush();
            if (!passage.bytes.remove(0, now.size()).isEmpty()) {
                m_queue.front().first.setRemainingTime(passage.perByte);
            } else if (passage.endsLink) {
                deleteLater();
                m_timer.disconnect(this);
                return;
            } else {
                m_queue.pop_front();
            }
        }
        if (!m_queue.empty())
            m_timer.start(static_cast<int>(m_queue.front().first.remainingTime()));
    }

    Proxy& m_proxy;
    QTcpSocket* m_client;
    int m_number;
    QLocalSocket m_server;
    QTimer m_timer;
    std::deque<std::pair<QDeadlineTimer, Passage>> m_queue;
};

Proxy::Proxy(const Endpoint& server, std::chrono::milliseconds roundTrip)
    : m_socketPath(server.socketPath), m_oneWay(roundTrip / 2)
{
    auto* listener = new QTcpServer;
    listener->setProxy(QNetworkProxy::NoProxy);
    listener->listen(QHostAddress::LocalHost);
    m_port = listener->serverPort();
    QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener, count = 0]() mutable {
        while (listener->hasPendingConnections())
            new Link(*this, listener->nextPendingConnection(), ++count, listener);
    });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    listener->moveToThread(&m_thread);
    m_thread.start();
}

Proxy::~Proxy()
{
    m_thread.quit();
    m_thread.wait();
}

void Proxy::setTamper(Tamper tamper)
{
    const std::scoped_lock lock(m_mutex);
    m_tamper = std::move(tamper);
}

void Proxy::onReplyTo(const QByteArray& word, const Tamper& tamper)
{
    setTamper([word, tamper, link = 0](Passage& passage) mutable {
        if (link == 0 && passage.isRequest && passage.bytes.contains(word)) {
            link = passage.link;
        } else if (link == passage.link && !passage.isRequest) {
            link = -1;
            tamper(passage);
        }
    });
}

} // namespace lab::test
