#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/sandbox/Sandbox.h"

namespace lab {

/// An empty, confined throwaway server with the default layout, for one job on one thread.
class ScratchServer {
public:
    enum class Databases { One, All };

    explicit ScratchServer(const Cancellation& cancellation, Databases databases = Databases::One);

    Scope scope() { return {m_context, m_workspace}; }
    /// Kills the server, which may be stuck, and starts an empty one.
    void restart();

private:
    Sandbox m_sandbox;
    Client m_client{m_sandbox.endpoint()};
    Workspace m_workspace{defaultSettings()};
    Context m_context{m_client};
};

} // namespace lab
