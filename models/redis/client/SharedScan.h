#pragma once

#include "models/redis/client/KeyNames.h"
#include "models/redis/client/Scan.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>

namespace lab {

/// One scan of a database that serves all panes, templates and edits of a connection. Whoever needs more names than it
/// has takes it further. Use it through scanPage(). Safe across threads; no call waits for Redis with the lock held.
///
/// It holds every name at first. If those take too much room, or other keys are written too often to be worth
/// following, it holds only those that start as a pattern's keys do. A scan for any others then goes to the server.
class SharedScan {
public:
    static constexpr qint64 mostNameBytes = 96LL * 1024 * 1024;
    static constexpr qint64 mostWrittenBytes = 16LL * 1024 * 1024;

    /// How it learns of other clients' keys.
    enum class UpdateMode {
        None,    ///< It does not, and so serves nobody.
        Tracked, ///< The Watcher passes the server's notices on.
        Polled,  ///< refresh() makes a new pass now and then.
    };

    explicit SharedScan(qint64 nameBytes = mostNameBytes) : m_mostNameBytes(nameBytes) {}

    /// Nothing if the server has to be asked.
    std::optional<KeyPage> page(Client& client, const QByteArrayList& globs, const QByteArray& cursor);
    static bool isOwnCursor(const QByteArray& cursor) { return cursor.startsWith('@'); }

    /// What the keys of the patterns start with.
    void setPatternPrefixes(const QByteArrayList& prefixes);
    /// Those whose keys the Watcher must follow.
    QByteArrayList prefixesToTrack() const;
    /// For the Watcher, once it follows `tracked`. With `hasMissedNothing` the names that it holds stay.
    void setUpdateMode(UpdateMode mode, const QByteArrayList& tracked = {}, bool hasMissedNothing = false);

    void noteWritten(const QByteArrayList& names);
    /// The next reader starts a new pass.
    void forget();

    /// For the Watcher. `ask` is called on a reader's thread, and must soon lead to a call of catchUpBy().
    void setCatchUp(std::function<void()> ask);
    /// `passOn` must note all writes that the server has made so far.
    void catchUpBy(const std::function<void()>& passOn);

    /// While it is polled and has readers: goes on with a new pass for about this much of the server's time.
    void refresh(Client& client, std::chrono::microseconds serverTime);
    /// When the pass began whose names it gives; invalid unless those may be older than the last poll.
    QDateTime namesAsOf() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    bool prepare(Lock& lock, Client& client);
    bool awaitCatchUp(Lock& lock, Client& client);
    void forgetIfSwapped(Lock& lock, Client& client);
    void advance(Lock& lock, Client& client, KeyNames& names);
    KeyPage lastPage(Lock& lock, Client& client, const QByteArrayList& globs);
    QByteArrayList wantedPrefixes() const;
    void narrow();
    void startAfresh();

    const qint64 m_mostNameBytes;
    mutable std::mutex m_mutex; ///< guards all below
    std::condition_variable m_changed;
    UpdateMode m_updateMode = UpdateMode::None;
    KeyNames m_names;
    KeyNames m_nextNames; ///< While it is polled: the pass that will replace them.
    qint64 m_passes = 0;
    bool m_isScanning = false;
    bool m_hasReaders = false; ///< Whether anybody has read the pass again since the last refresh().

    QByteArrayList m_held; ///< It holds all names with these prefixes.
    bool m_wantsAll = true;
    QByteArrayList m_patternPrefixes;
    QByteArrayList m_oversizedPrefixes;
    qint64 m_otherWrites = 0;
    QDeadlineTimer m_otherWritesEnd;

    std::function<void()> m_askToCatchUp;
    qint64 m_catchUpsAsked = 0;
    qint64 m_catchUpsDone = 0;
};

} // namespace lab
