#include "models/teaching/goals/ScratchServer.h"

namespace lab {

ScratchServer::ScratchServer(const Cancellation& cancellation, Databases databases)
    : m_sandbox(outsideOpenServer(SandboxFolder::throwaway), Sandbox::Trust::Confined)
{
    if (databases == Databases::All)
        m_sandbox.allowAllDatabases();
    m_client.setCancellation(cancellation);
    m_workspace.useSandbox(m_sandbox);
    restart();
}

void ScratchServer::restart()
{
    m_client.hangUp();
    m_sandbox.stop();
    outsideOpenServer([this] { m_sandbox.startAndWait(); });
}

} // namespace lab
