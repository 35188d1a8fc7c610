#pragma once

#include "models/programs/port/ProgramPort.h"
#include "models/server/OpenServer.h"

namespace lab::programs {

/// Opens and closes the port for programs of one OpenServer, and shows what passes through it in that server's trace.
/// The port keeps its number when the sandbox is restarted or replaced.
class PortSwitch : public QObject {
    Q_OBJECT

public:
    /// Returns the server's switch, which starts off and lives as long as the server.
    static PortSwitch& of(OpenServer& server);

    /// Returns the port's number while it is open.
    std::optional<quint16> port() const { return m_port ? std::optional(m_port->port()) : std::nullopt; }
    /// Returns the number of connections to the port.
    qint64 clients() const { return m_clients; }
    /// If the port cannot be opened, the server reports why.
    void setOpen(bool isOpen);

signals:
    /// Emitted after each attempt to open or close the port.
    void switched();
    void clientsChanged();

private:
    explicit PortSwitch(OpenServer& server);

    void open(const Endpoint& sandbox, std::optional<quint16> number);
    void followNewSandbox();
    void setClients(qint64 count);

    OpenServer& m_server;
    std::unique_ptr<ProgramPort> m_port;
    qint64 m_clients = 0;
};

} // namespace lab::programs
