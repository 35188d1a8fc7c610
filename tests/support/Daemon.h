#pragma once

#include "models/redis/transport/Endpoint.h"
#include "tests/support/Folder.h"

#include <QProcess>

namespace lab::test {

/// Of the loopback interface.
quint16 freePort();

/// Runs a program to its end, and gives what it printed. Fails if the program does.
QByteArray runTool(const QString& program, const QStringList& arguments, const QString& folder = {});

/// A server program that ends with this object, or with the test.
class Daemon {
public:
    /// Waits until it has printed `readyWords`.
    Daemon(const QString& program, const QStringList& arguments, const QByteArray& readyWords,
           const QByteArray& input = {});
    ~Daemon() { stop(); }
    Q_DISABLE_COPY_MOVE(Daemon)

    void stop();

private:
    Folder m_folder;
    QProcess m_process;
};

/// A Redis server or a Sentinel on the loopback interface.
class TcpServer {
public:
    /// `%1` in the configuration is the port.
    explicit TcpServer(const QString& configuration = "port %1", const QStringList& arguments = {});

    Endpoint endpoint() const { return {.host = "127.0.0.1", .port = m_port}; }
    void stop() { m_daemon.reset(); }
    /// Waits until it is ready, or until it has printed these words.
    void start(const QByteArray& words = {});

private:
    Folder m_folder;
    quint16 m_port = freePort();
    QStringList m_arguments;
    std::optional<Daemon> m_daemon;
};

} // namespace lab::test
