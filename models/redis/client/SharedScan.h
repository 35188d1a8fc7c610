#pragma once

#include "models/redis/client/KeyNames.h"
#include "models/redis/client/Scan.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>

namespace lab {

/// One scan of a database that serves all panes, templates and edits of a connection. A reader that needs more names
/// continues the scan. Use it through scanPage(). It is thread-safe, and no call waits for Redis with the lock held.
///
/// It holds every name at first. If those take too much memory, or other keys are written too often to be worth
/// tracking, it holds only those with a pattern's prefix. A scan for any others then goes to the server.
class SharedScan {
public:
    static constexpr qint64 mostNameBytes = 96LL * 1024 * 1024;
    static constexpr qint64 mostWrittenBytes = 16LL * 1024 * 1024;

    /// How the scan learns of the keys that other clients write.
    enum class UpdateMode {
        None,    ///< It is not kept up to date, and so serves no reader.
        Tracked, ///< The Watcher passes the server's notices on.
        Polled,  ///< refresh() makes a new pass now and then.
    };

    explicit SharedScan(qint64 nameBytes = mostNameBytes) : m_mostNameBytes(nameBytes) {}

    /// Returns the next page of matching keys, or nothing if the server has to be asked.
    std::optional<KeyPage> page(Client& client, const QByteArrayList& globs, const QByteArray& cursor);
    static bool isOwnCursor(const QByteArray& cursor) { return cursor.startsWith('@'); }

    /// Sets what the patterns' keys start with. Those names are kept when not all can be.
    void setPatternPrefixes(const QByteArrayList& prefixes);
    /// Returns the prefixes of the keys that the Watcher must follow.
    QByteArrayList prefixesToTrack() const;
    /// The Watcher calls this once it follows the prefixes `tracked`. The names so far stay only if `hasMissedNothing`.
    void setUpdateMode(UpdateMode mode, const QByteArrayList& tracked = {}, bool hasMissedNothing = false);

    void noteWritten(const QByteArrayList& names);
    /// Drops all names, so that the next reader starts a new pass.
    void forget();

    /// Sets how a reader asks the Watcher for the latest notices. `ask` is called on the reader's thread, and must soon
    /// lead to a call of catchUpBy().
    void setCatchUp(std::function<void()> ask);
    /// Runs `passOn` if a reader is waiting for notices. It must note all writes that the server has made so far.
    void catchUpBy(const std::function<void()>& passOn);

    /// Continues a new pass for about this much of the server's time, if the scan is polled and has readers.
    void refresh(Client& client, std::chrono::microseconds serverTime);
    /// Returns when the current pass began, if the names are polled and so may be stale. Otherwise the time is invalid.
    QDateTime namesAsOf() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    bool prepare(Lock& lock, Client& client);
    bool awaitCatchUp(Lock& lock, Client& client);
    /// Drops the names if a sample of them shows a SWAPDB, which sends no notice.
    void forgetIfSwapped(Lock& lock, Client& client);
    void advance(Lock& lock, Client& client, KeyNames& names);
    KeyPage lastPage(Lock& lock, Client& client, const QByteArrayList& globs);
    QByteArrayList wantedPrefixes() const;
    void narrowToPatterns();
    void startAfresh();

    const qint64 m_mostNameBytes;
    mutable std::mutex m_mutex; ///< Guards all members below.
    std::condition_variable m_changed;
    UpdateMode m_updateMode = UpdateMode::None;
    KeyNames m_names;
    KeyNames m_nextNames; ///< The pass that will replace m_names, while the scan is polled.
    qint64 m_passes = 0;
    bool m_isScanning = false;
    bool m_hasReaders = false; ///< Whether anybody has read the pass again since the last refresh().

    QByteArrayList m_heldPrefixes; ///< The prefixes for which all names are held.
    bool m_wantsAll = true;
    QByteArrayList m_patternPrefixes;
    QByteArrayList m_oversizedPrefixes;
    /// The writes outside the patterns' prefixes in the minute that ends at m_otherWritesEnd.
    qint64 m_otherWrites = 0;
    QDeadlineTimer m_otherWritesEnd;

    std::function<void()> m_askToCatchUp;
    qint64 m_catchUpsAsked = 0;
    qint64 m_catchUpsDone = 0;
};

} // namespace lab
