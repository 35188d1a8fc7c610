#pragma once

#include "models/layout/KeyTemplate.h"
#include "models/redis/Collections.h"
#include "models/redis/Watcher.h"

#include <mutex>
#include <set>

namespace lab {

/// Those that belong to one of the templates. It looks at the ones whose names leave that open.
QByteArrayList sift(Client& client, const std::vector<KeyTemplate>& templates, const QByteArrayList& keys);

/// The keys that fit one of the templates; it stops once it has `most` or more.
FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most = unlimited);

/// Keeps the result of findKeys() up to date from the Watcher's notices, so that one write does not cost a
/// scan of the whole database.
class KeyCensus {
public:
    /// From any thread.
    void note(const Changes& changes);
    /// From one thread. The templates may differ from last time only after a change of everything.
    FoundKeys keys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most);

private:
    std::mutex m_mutex; ///< guards m_unchecked
    Changes m_unchecked = Changes::all();
    std::set<QByteArray> m_keys;
    bool m_complete = false;
};

} // namespace lab
