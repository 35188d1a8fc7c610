#include "models/teaching/goals/ScratchServer.h"

namespace lab {

ScratchServer::ScratchServer(const Cancellation& cancellation)
    : m_sandbox(outsideOpenServer(SandboxFolder::throwaway), Sandbox::Trust::Confined)
{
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
