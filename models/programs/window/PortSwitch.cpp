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
    m_port = std::make_unique<ProgramPort>(sandbox, number);
    connect(m_port.get(), &ProgramPort::traced, &m_server, &OpenServer::announceProgramWork);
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
