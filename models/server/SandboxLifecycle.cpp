#include "models/server/SandboxLifecycle.h"

#include "models/sandbox/Sandbox.h"
#include "models/server/OpenServer.h"

namespace lab {

SandboxLifecycle::SandboxLifecycle(OpenServer& server, ServerChoice& choice) : m_server(server), m_choice(choice) {}

SandboxLifecycle::~SandboxLifecycle() = default;

bool SandboxLifecycle::isStandIn() const
{
    return m_sandbox && !m_choice.keptFolder.isEmpty() && !m_sandbox->folder().isKept();
}

void SandboxLifecycle::start()
{
    if (!m_sandbox) {
        auto folder = m_choice.keptFolder.isEmpty() ? nullptr : SandboxFolder::kept(m_choice.keptFolder);
        const auto trust = m_choice.isConfined ? Sandbox::Trust::Confined : Sandbox::Trust::Full;
        m_sandbox = m_choice.isCluster
                        ? Sandbox::cluster()
                        : std::make_unique<Sandbox>(folder ? std::move(folder) : SandboxFolder::throwaway(), trust);
        emit created();
    }
    m_sandbox->start();
}

void SandboxLifecycle::restart()
{
    emit aboutToRestart();
    if (m_sandbox)
        m_sandbox->stop();
    m_server.start();
}

void SandboxLifecycle::setAside()
{
    m_sandbox.reset();
    try {
        const QString newPath = SandboxFolder::setAside(m_choice.keptFolder);
        m_server.remark(OpenServer::tr("It has been set aside as %1.").arg(newPath));
    } catch (const Failure& failure) {
        m_server.report(failure);
    }
    m_server.start();
}

void SandboxLifecycle::useThrowaway()
{
    m_sandbox.reset();
    m_choice.keptFolder.clear();
    m_server.remark(OpenServer::tr("This sandbox is a throwaway one, so its edits are not kept."));
    m_server.start();
}

} // namespace lab
