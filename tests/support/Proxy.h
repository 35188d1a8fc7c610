#pragma once

#include "models/redis/transport/Endpoint.h"

#include <QThread>

#include <functional>
#include <mutex>

class QTcpServer;

namespace lab::test {

/// A link to a server's Unix socket through the loopback interface, which can be slow, can break, and can lie.
class Proxy {
public:
    /// Bytes on their way.
    struct Passage {
        int link = 0; ///< the connection's number
        bool isRequest = false;
        QByteArray bytes;
        bool endsLink = false;                ///< once these bytes are through
        std::chrono::milliseconds perByte{0}; ///< to let them trickle
    };
    /// Runs on the proxy's thread.
    using Tamper = std::function<void(Passage&)>;

    explicit Proxy(const Endpoint& server, std::chrono::milliseconds roundTrip = {});
    ~Proxy();
    Q_DISABLE_COPY_MOVE(Proxy)

    Endpoint endpoint() const { return {.host = "127.0.0.1", .port = m_port}; }
    QString url() const { return endpoint().url(); }
    /// The one before has ended when this returns.
    void setTamper(Tamper tamper);
    /// Tampers with the reply to the next request that has `word` in it, once.
    void onReplyTo(const QByteArray& word, const Tamper& tamper);

private:
    class Link;

    QString m_socketPath;
    std::chrono::milliseconds m_oneWay;
    quint16 m_port = 0;
    std::mutex m_mutex; ///< guards m_tamper
    Tamper m_tamper;
    QThread m_thread;
};

} // namespace lab::test
