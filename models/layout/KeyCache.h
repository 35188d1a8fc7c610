#pragma once

#include "models/layout/KeyTemplate.h"
#include "models/redis/client/Collections.h"
#include "models/redis/threads/WatcherNotices.h"

#include <map>
#include <mutex>
#include <set>

namespace lab {

/// Those that belong to one of the templates. It looks at the ones whose names leave that open.
QByteArrayList sift(Client& client, const std::vector<KeyTemplate>& templates, const QByteArrayList& keys);

/// The keys that fit one of the templates, from one scan. It stops once it has `most` or more for each kind of name.
FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most = unlimited);

/// Keeps a pane's results of findKeys() up to date from the Watcher's notices, so that a write costs no search through
/// all names.
class KeyCache {
public:
    /// From any thread.
    void note(const Changes& changes);

    /// From one thread. While a first scan takes long it gives the keys found so far and marks the trace as partial, so
    /// that the pane draws them and asks again.
    FoundKeys keys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most);

private:
    /// What is known of one list of templates.
    struct Listing {
        std::set<QByteArray> keys;
        std::optional<QByteArray> cursor; ///< while the scan goes on
        bool isComplete = false;
        bool hasEverEnded = false;
        std::chrono::milliseconds patience{50}; ///< before the next partial answer
    };

    static void scanOn(Client& client, const std::vector<KeyTemplate>& templates, qint64 most, Listing& listing);

    std::mutex m_mutex; ///< guards m_unchecked
    std::map<QByteArrayList, Changes> m_unchecked;
    std::map<QByteArrayList, Listing> m_listings; ///< by the texts of their templates
};

} // namespace lab
