#include "models/redis/Socket.h"

#include "models/redis/Failure.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace lab {
namespace {

[[noreturn]] void failToConnect(const Endpoint& endpoint, const QString& cause)
{
    throw Failure(Failure::Kind::NoConnection, Tr::tr("Cannot connect to %1: %2.").arg(endpoint.address(), cause));
}

std::unique_ptr<QIODevice> openUnixSocket(const Endpoint& endpoint)
{
    auto socket = std::make_unique<QLocalSocket>();
    socket->connectToServer(endpoint.socketPath);
    if (socket->state() == QLocalSocket::ConnectedState)
        return socket;
    switch (socket->error()) {
    case QLocalSocket::ServerNotFoundError:
        failToConnect(endpoint, Tr::tr("there is no such socket"));
    case QLocalSocket::SocketAccessError:
        failToConnect(endpoint, Tr::tr("permission denied"));
    default:
        failToConnect(endpoint, Tr::tr("connection refused"));
    }
}

std::unique_ptr<QIODevice> openTcpSocket(const Endpoint& endpoint, std::chrono::milliseconds patience,
                                         const Cancellation& cancellation)
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(endpoint.host, endpoint.port);

    // waitForConnected() cannot be interrupted, so this thread waits in an event loop instead.
    QEventLoop loop;
    QTimer lookAtCancellation;
    QObject::connect(socket.get(), &QTcpSocket::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&lookAtCancellation, &QTimer::timeout, &loop, &QEventLoop::quit);
    lookAtCancellation.start(20);
    const QDeadlineTimer deadline(patience);
    while (socket->state() != QTcpSocket::ConnectedState) {
        if (socket->state() == QTcpSocket::UnconnectedState)
            failToConnect(endpoint, socket->errorString().toLower());
        if (deadline.hasExpired())
            failToConnect(endpoint, Tr::tr("timed out"));
        cancellation.check();
        loop.exec();
    }
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    socket->setSocketOption(QTcpSocket::KeepAliveOption, 1);
    return socket;
}

} // namespace

std::unique_ptr<QIODevice> openSocket(const Endpoint& endpoint, std::chrono::milliseconds patience,
                                      const Cancellation& cancellation)
{
    return endpoint.socketPath.isEmpty() ? openTcpSocket(endpoint, patience, cancellation) : openUnixSocket(endpoint);
}

bool isConnected(const QIODevice& socket)
{
    if (const auto* local = qobject_cast<const QLocalSocket*>(&socket))
        return local->state() == QLocalSocket::ConnectedState;
    return qobject_cast<const QAbstractSocket*>(&socket)->state() == QAbstractSocket::ConnectedState;
}

void flush(QIODevice& socket)
{
    if (auto* local = qobject_cast<QLocalSocket*>(&socket))
        local->flush();
    else
        qobject_cast<QAbstractSocket*>(&socket)->flush();
}

} // namespace lab
