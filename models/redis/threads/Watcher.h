#pragma once

#include "models/base/Cancellation.h"
#include "models/redis/threads/WatcherNotices.h"
#include "models/redis/transport/Endpoint.h"

#include <QByteArrayList>
#include <QObject>
#include <QThread>

namespace lab {

class SharedScan;
class KeyTracker;

/// Reports which keys other clients change, and whether the server is reachable. On a thread of its own, it keeps one
/// connection to each master with CLIENT TRACKING BCAST, or emits pollDue() without that. It reconnects by itself.
class Watcher : public QObject {
    Q_OBJECT

public:
    /// If `scan` is given, the watcher keeps it up to date too, from the first time that it is given a prefix.
    explicit Watcher(const Endpoint& endpoint, std::shared_ptr<SharedScan> scan = {});
    ~Watcher() override;

    /// Reports changes from now on to keys that start with one of `prefixes`, which may overlap or be none. Either
    /// watching() or lost() follows.
    void watch(const QByteArrayList& prefixes);
    /// Works like watch(), but on new connections, for a server that has gone silent or has other masters.
    void watchAnew(const QByteArrayList& prefixes);
    /// Disconnects, and emits nothing until the next watch().
    void rest();

signals:
    /// Emitted just before watching() when the watcher has connected, with the servers that it found.
    void topologyRead(const lab::Topology& topology);
    /// Emitted once changes to the keys with these prefixes are being reported. Any key may have changed before that.
    void watching(const QString& serverName, bool polling, const QByteArrayList& prefixes);
    /// Emitted when the server cannot be reached. The watcher keeps trying.
    void lost(const QString& reason);
    /// Emitted once for a server that lacks important features, with a sentence that says what will not work.
    void foundLimits(const QString& limits);
    /// Emitted each second while keys are watched on a server that does not report changes.
    void pollDue();
    /// Emitted at once for the first change, and then at most 30 times a second.
    void changed(const lab::Changes& changes);

private:
    Cancellation m_cancellation;
    QThread m_thread;
    KeyTracker* m_tracker;
};

} // namespace lab
