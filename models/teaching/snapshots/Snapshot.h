#pragma once

#include "models/actions/Action.h"
#include "models/sandbox/LockServers.h"

namespace lab {

/// All that a sandbox holds at one moment, with the time that each key had left. Values are in the server's own format,
/// which the same server or a later one reads.
struct Snapshot {
    struct Key {
        QByteArray payload;
        qint64 msLeft = 0; ///< 0 for no expiry
    };
    using Keys = QMap<QByteArray, Key>;

    struct Node {
        LockServers::State state = LockServers::State::Up;
        Keys keys;
    };

    Keys keys; ///< of database 0
    std::optional<QByteArray> sqlite;
    std::vector<Node> nodes; ///< none unless they were started

    /// It shares the memory of values that `earlier` has too.
    static Snapshot take(Scope& scope, const Snapshot& earlier);
    static Snapshot take(Scope& scope) { return take(scope, Snapshot()); }
    static std::vector<Node> nodesOf(Scope& scope);
    /// Other clients see the keys as they were or as they will be, never in between. Clears the undo history.
    void restore(Scope& scope) const;
};

} // namespace lab
