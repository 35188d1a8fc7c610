#include "models/actions/Workspace.h"

namespace lab {

Settings Workspace::settings() const
{
    const std::scoped_lock lock(m_mutex);
    return m_settings;
}

void Workspace::set(const QByteArray& name, const QByteArray& value)
{
    const std::scoped_lock lock(m_mutex);
    m_settings.set(name, value);
}

void Workspace::useSandbox(const SandboxFolder& folder)
{
    const std::scoped_lock lock(m_mutex);
    m_databasePath = folder.databasePath();
    m_onSandbox = true;
}

QString Workspace::databasePath()
{
    const std::scoped_lock lock(m_mutex);
    if (m_databasePath.isEmpty()) {
        m_throwawayFolder = besideTheServer(SandboxFolder::throwaway);
        m_databasePath = m_throwawayFolder->databasePath();
    }
    return m_databasePath;
}

} // namespace lab
