#pragma once

#include "models/programs/system/FileDescriptor.h"
#include "models/redis/client/Trace.h"
#include "models/redis/transport/Endpoint.h"

#include <QThread>

namespace lab::programs {

/// A port on 127.0.0.1 through which this user's programs reach a sandbox, for as long as the object lives. It is
/// served by a thread of its own, and no function waits for the sandbox.
class ProgramPort : public QObject {
    Q_OBJECT

public:
    /// The port that is tried first. It lies above those that Linux hands out by itself.
    static constexpr quint16 usualPort = 63790;

    /// Opens `port`, or else the usual port or any free one. Throws a Failure if `port` is taken.
    explicit ProgramPort(const Endpoint& sandbox, std::optional<quint16> port = {});
    ~ProgramPort() override;

    quint16 port() const { return m_port; }

signals:
    /// Emitted on the port's thread with one program's latest commands. The trace's title is the program's name: what
    /// it has said with CLIENT SETNAME, or else that of its process.
    void traced(const lab::Trace& trace);
    /// Emitted on the port's thread with the number of open connections, whenever that changes.
    void clientsChanged(qint64 count);

private:
    void serve(const QString& socketPath);

    FileDescriptor m_listener;
    quint16 m_port = 0;
    std::unique_ptr<QThread> m_thread;
};

} // namespace lab::programs
