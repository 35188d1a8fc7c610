#include "models/programs/port/Proxy.h"

#include "models/programs/system/Processes.h"

#include <QFile>

#include <netinet/in.h>
#include <netinet/tcp.h>

namespace lab::programs {

namespace {

void turnAway(FileDescriptor connection, QByteArrayView error)
{
    Channel channel(std::move(connection));
    channel.enqueue(error);
    channel.flush();
}

} // namespace

Proxy::Proxy(const QString& socketPath, Admission admission, Holding holding, ObserverFactory observerFor)
    : m_socketPath(QFile::encodeName(socketPath)), m_admission(admission), m_holding(holding),
      m_observerFor(std::move(observerFor))
{}

void Proxy::watch(PollSet& polls)
{
    m_relays.remove_if([this](const Relay& relay) {
        m_closedTraffic += relay.isClosed() ? relay.traffic() : Traffic();
        return relay.isClosed();
    });
    for (Relay& relay : m_relays)
        relay.watch(polls);
    for (const FileDescriptor& listener : m_listeners)
        polls.onReadable(listener, [this] { accept(); });
}

void Proxy::accept()
{
    for (const FileDescriptor& listener : m_listeners) {
        // The count keeps a program that connects without end from holding up the loop.
        for (size_t count = 0; count < mostConnections; ++count) {
            FileDescriptor connection(accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
            if (!connection.isOpen())
                break;
            if (m_admission == Admission::ThisUser && !isPeerOurs(connection)) {
                turnAway(std::move(connection), "-DENIED this port is only for the user who runs Keyspace Lab\r\n");
            } else if (m_relays.size() >= mostConnections) {
                turnAway(std::move(connection), "-ERR max number of clients reached\r\n");
            } else {
                const int on = 1;
                setsockopt(connection.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
                CommandObserver observer = m_observerFor(connection);
                m_relays.emplace_back(std::move(connection), m_socketPath, m_holding, std::move(observer));
            }
        }
    }
}

void Proxy::close()
{
    m_listeners.clear();
    for (Relay& relay : m_relays)
        relay.hangUp();
    m_relays.clear();
}

Traffic Proxy::traffic() const
{
    Traffic bytes = m_closedTraffic;
    for (const Relay& relay : m_relays)
        bytes += relay.traffic();
    return bytes;
}

} // namespace lab::programs
