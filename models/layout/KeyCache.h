#pragma once

#include "models/layout/KeyTemplate.h"
#include "models/redis/client/Collections.h"
#include "models/redis/threads/WatcherNotices.h"

#include <map>
#include <mutex>
#include <set>

namespace lab {

/// Returns the keys that belong to one of the templates. It asks the server where the name alone does not decide that.
QByteArrayList keysBelongingTo(Client& client, const std::vector<KeyTemplate>& templates, const QByteArrayList& keys);

/// Scans for the keys that fit one of the templates. It stops once it has at least `most` keys for each glob.
FoundKeys findKeys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most = unlimited);

/// Keeps a pane's results of findKeys() up to date from the Watcher's notices, so that a write costs no search through
/// all names.
class KeyCache {
public:
    /// Records keys that have changed, for the next call of keys() to check. Any thread may call it.
    void note(const Changes& changes);

    /// Returns the keys that fit the templates. Only one thread may call it. While a first scan takes long, it returns
    /// the keys found so far and marks the trace as partial, so that the pane draws them and asks again.
    FoundKeys keys(Client& client, const std::vector<KeyTemplate>& templates, qint64 most);

private:
    /// What is known of one list of templates.
    struct ScanState {
        std::set<QByteArray> keys;
        std::optional<QByteArray> cursor; ///< Where the scan goes on, or nothing once it has ended.
        bool isComplete = false;
        bool hasEverEnded = false; ///< Whether a scan has ended before. Only the first gives partial answers.
        std::chrono::milliseconds timeToPartialAnswer{50}; ///< How long to scan before the next partial answer.
    };

    static void continueScan(Client& client, const std::vector<KeyTemplate>& templates, qint64 most, ScanState& scan);

    std::mutex m_mutex;                            ///< Guards m_unchecked.
    std::map<QByteArrayList, Changes> m_unchecked; ///< The changes that each scan has yet to check.
    std::map<QByteArrayList, ScanState> m_scans;   ///< The scans by the texts of their templates.
};

} // namespace lab
