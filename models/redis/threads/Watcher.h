#pragma once

#include "models/base/Cancellation.h"
#include "models/redis/transport/Endpoint.h"
#include "models/redis/threads/WatcherNotices.h"

#include <QByteArrayList>
#include <QObject>
#include <QThread>

namespace lab {

class SharedScan;
class KeyTracker;

/// Tells which keys other clients change, and whether the server is there. It uses one connection to each master, with
/// broadcast tracking on a thread of its own, calls for polling where there is no tracking, and reconnects by itself.
class Watcher : public QObject {
    Q_OBJECT

public:
    /// It keeps `scan` up to date too, if there is one, from the first time that it is given a prefix.
    explicit Watcher(const Endpoint& endpoint, std::shared_ptr<SharedScan> scan = {});
    ~Watcher() override;

    /// Tells from now on of keys that start with one of `prefixes`, which may overlap or be none. It ends in watching()
    /// or lost().
    void watch(const QByteArrayList& prefixes);
    /// The same on new connections, for a server that has gone silent or has other masters.
    void watchAnew(const QByteArrayList& prefixes);
    /// Hangs up, and stays silent until the next watch().
    void rest();

signals:
    /// Just before watching().
    void surveyed(const lab::Topology& topology);
    /// Changes are noticed from now on; anything may have changed before.
    void watching(const QString& serverName, bool polling);
    void lost(const QString& reason);
    /// Once, of a server that lacks much: a sentence that says what will not work.
    void foundLimits(const QString& limits);
    /// Each second, while keys are watched and the server tells of no changes.
    void pollDue();
    /// At once for the first change, then at most 30 times a second.
    void changed(const lab::Changes& changes);

private:
    Cancellation m_cancellation;
    QThread m_thread;
    KeyTracker* m_tracker;
};

} // namespace lab
