#pragma once

#include "models/actions/History.h"
#include "models/layout/Settings.h"
#include "models/redis/Nodes.h"

#include <mutex>

namespace lab {

/// What the actions on one server share beside the data. Safe across threads.
class Workspace {
public:
    explicit Workspace(Settings settings) : m_settings(std::move(settings)) {}

    History& history() { return m_history; }
    Settings settings() const;
    void set(const QByteArray& name, const QByteArray& value);

    /// Says that the server is a sandbox, which has a SQLite file in its folder and may have lock nodes.
    void useSandbox(const SandboxFolder& folder);
    /// Without a sandbox, it is a throwaway one.
    QString databasePath();
    /// Null unless the server is a sandbox.
    Nodes* nodes() { return m_onSandbox ? &m_nodes : nullptr; }

private:
    History m_history;
    Nodes m_nodes;
    std::atomic_bool m_onSandbox = false;
    mutable std::mutex m_mutex; ///< guards all below
    Settings m_settings;
    QString m_databasePath;
    std::unique_ptr<SandboxFolder> m_throwawayFolder;
};

} // namespace lab
