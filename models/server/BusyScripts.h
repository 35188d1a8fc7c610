#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// Asks about a script that keeps a server from answering, and kills it. It has connections of its own, as all others
/// may be waiting for that script.
class BusyScripts {
public:
    explicit BusyScripts(const OpenServer& server) : m_server(server) {}

    /// The Job's value is whether any master is busy. It comes only once the server says so, or answers again.
    Job* look();
    Job* kill();

private:
    /// Runs `work` on each master, until it gives true.
    Job* askMasters(bool (*work)(Connection&));

    const OpenServer& m_server;
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab
