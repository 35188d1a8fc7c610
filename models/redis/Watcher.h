#pragma once

#include "models/redis/Cancellation.h"
#include "models/redis/Endpoint.h"
#include "models/redis/SlotMap.h"

#include <QByteArrayList>
#include <QObject>
#include <QSet>
#include <QThread>

namespace lab {

/// Keys that may have changed.
struct Changes {
    QSet<QByteArray> keys;
    bool everything = false;

    static Changes all() { return {{}, true}; }
};

/// Where the data is.
struct Topology {
    SlotMap slotMap;     ///< empty unless it is a cluster
    QList<Address> down; ///< of its masters
    Address master;      ///< the one that the Sentinels name

    bool operator==(const Topology&) const = default;
};

class Subscription;

/// Tells which keys other clients change, and whether the server is there. It uses one connection to each master, with
/// broadcast tracking on a thread of its own, polls where tracking is denied, and reconnects by itself.
class Watcher : public QObject {
    Q_OBJECT

public:
    explicit Watcher(const Endpoint& endpoint, QObject* parent = nullptr);
    ~Watcher() override;

    /// Connects anew for keys that start with one of `prefixes`, which may overlap or be none.
    void watch(const QByteArrayList& prefixes);
    /// Hangs up, and stays silent until the next watch().
    void rest();

signals:
    /// Just before watching().
    void surveyed(const lab::Topology& topology);
    /// Changes are noticed from now on; anything may have changed before.
    void watching(const QString& serverName, bool polling);
    void lost(const QString& reason);
    /// At once for the first change, then at most 30 times a second.
    void changed(const lab::Changes& changes);

private:
    Cancellation m_cancellation;
    QThread m_thread;
    Subscription* m_subscription;
};

} // namespace lab
