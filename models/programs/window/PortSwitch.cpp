#include "models/programs/window/PortSwitch.h"

#include "models/programs/window/Availability.h"

namespace lab::programs {

PortSwitch& PortSwitch::of(OpenServer& server)
{
    auto* existing = server.findChild<PortSwitch*>(QString(), Qt::FindDirectChildrenOnly);
    return existing != nullptr ? *existing : *new PortSwitch(server);
}

PortSwitch::PortSwitch(OpenServer& server) : QObject(&server), m_server(server)
{
    connect(&server.sandboxLifecycle(), &SandboxLifecycle::created, this, &PortSwitch::followNewSandbox);
}

void PortSwitch::setOpen(bool isOpen)
{
    try {
        if (!isOpen)
            m_port.reset();
        else if (!m_port)
            open(sandboxForPrograms(m_server), {});
    } catch (const Failure& failure) {
        m_server.report(failure);
    }
    emit switched();
}

void PortSwitch::open(const Endpoint& sandbox, std::optional<quint16> number)
{
    m_port.reset();
    setClients(0);
    m_port = std::make_unique<ProgramPort>(sandbox, number);
    // With the port as the context, a count that is still on its way ends with the port.
    connect(m_port.get(), &ProgramPort::clientsChanged, m_port.get(), [this](qint64 count) { setClients(count); });
    connect(m_port.get(), &ProgramPort::traced, &m_server, &OpenServer::announceProgramWork);
}

void PortSwitch::setClients(qint64 count)
{
    m_clients = count;
    emit clientsChanged();
}

void PortSwitch::followNewSandbox()
{
    try {
        if (m_port)
            open(m_server.endpoint(), m_port->port());
    } catch (const Failure& failure) {
        m_server.report(failure);
        emit switched();
    }
}

} // namespace lab::programs
