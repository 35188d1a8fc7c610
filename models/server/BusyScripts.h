#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// Finds and kills a script that keeps a server from answering. It has connections of its own, as all others may be
/// waiting for that script.
class BusyScripts {
public:
    explicit BusyScripts(const OpenServer& server) : m_server(server) {}

    /// Returns a Job whose value is whether any master is busy. It ends only once the server says so, or answers again.
    Job* checkWhetherBusy();
    Job* kill();

private:
    /// Runs `work` on one master after another, until it returns true.
    Job* askMasters(bool (*work)(Connection&));

    const OpenServer& m_server;
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab
