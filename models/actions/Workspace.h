#pragma once

#include "models/actions/History.h"
#include "models/layout/Settings.h"

#include <mutex>

namespace lab {

/// What the actions on one server share beside the data. Safe across threads.
class Workspace {
public:
    explicit Workspace(Settings settings) : m_settings(std::move(settings)) {}

    History& history() { return m_history; }

    Settings settings() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_settings;
    }

    void set(const QByteArray& name, const QByteArray& value)
    {
        const std::scoped_lock lock(m_mutex);
        m_settings.set(name, value);
    }

private:
    History m_history;
    mutable std::mutex m_mutex;
    Settings m_settings;
};

} // namespace lab
