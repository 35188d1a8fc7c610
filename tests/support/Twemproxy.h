#pragma once

#include "tests/support/Daemon.h"
#include "tests/support/TestServer.h"

#include <QStandardPaths>

namespace lab::test {

/// A real Twemproxy that shares keys out among two servers.
class Twemproxy {
public:
    Twemproxy()
    {
        const QString configuration =
            QStringLiteral("pool:\n  listen: 127.0.0.1:%1\n  redis: true\n  distribution: modula\n"
                           "  servers:\n   - %2:1 first\n   - %3:1 second\n")
                .arg(QString::number(m_port), first.endpoint().socketPath, second.endpoint().socketPath);
        const QString onPath = QStandardPaths::findExecutable("nutcracker");
        m_daemon.emplace(onPath.isEmpty() ? "/usr/sbin/nutcracker" : onPath,
                         QStringList{"-c", QString::fromUtf8(m_folder.write("pool.yml", configuration.toUtf8())), "-o",
                                     "/dev/stdout", "-a", "127.0.0.1", "-s", QString::number(freePort())},
                         "started on pid");
        // It says so a moment before it listens.
        for (const QDeadlineTimer deadline(30'000); !answers() && !deadline.hasExpired();)
            QThread::yieldCurrentThread();
    }

    Endpoint endpoint() const { return {.host = "127.0.0.1", .port = m_port}; }
    QString dump() { return first.dump() + "\n--\n" + second.dump(); }

    TestServer first{TestServer::Shape::Single};
    TestServer second{TestServer::Shape::Single};

private:
    bool answers() const
    {
        try {
            return Client(endpoint()).call("PING").toBytes() == "PONG";
        } catch (const Failure&) {
            return false;
        }
    }

    Folder m_folder;
    quint16 m_port = freePort();
    std::optional<Daemon> m_daemon;
};

} // namespace lab::test
