#pragma once

#include "models/redis/cluster/SlotMap.h"

#include <QMap>
#include <QSet>

namespace lab {

/// The keys that may have changed since the last notice.
struct Changes {
    QSet<QByteArray> keys;
    bool everything = false; ///< Whether any key at all may have changed.

    static Changes all() { return {{}, true}; }
};

/// Which servers hold the data, in a cluster or behind Sentinels.
struct Topology {
    SlotMap slotMap;                   ///< The masters of a cluster's slots. It is empty for any other server.
    QList<Address> down;               ///< The masters of a cluster that cannot be reached.
    Address master;                    ///< The master that the Sentinels name.
    QMap<Address, QByteArray> nodeIds; ///< The ids of a cluster's nodes.

    bool operator==(const Topology&) const = default;
};

} // namespace lab
