#pragma once

#include "models/redis/client/Client.h"
#include "models/tools/keyspace/KeyFilter.h"
#include "models/tools/keyspace/KeyIndex.h"

#include <QSet>

#include <chrono>

namespace lab::keyspace {

/// The state of one pass of SCAN over a database. advance() takes a copy on a worker, and returns the next state.
struct KeyScan {
    KeyFilter filter;
    KeyIndex found;
    /// What an earlier pass found. It stands for the list, and is kept up to date, until this pass ends.
    std::optional<KeyIndex> earlier;
    QByteArray cursor = "0";
    bool hasEnded = false;
    qint64 pages = 0;
    std::optional<qint64> databaseSize;
    std::chrono::milliseconds spent{0};
    std::optional<Failure> failure; ///< The failure of the last step.

    const KeyIndex& keys() const { return earlier ? *earlier : found; }
    /// Estimates the progress from 0 to 1, as SCAN does not report it. It needs the database's size.
    std::optional<double> share() const;
};

/// The work that one call of advance() is to do.
struct ScanStep {
    bool scans = false;  ///< Whether to continue the SCAN.
    bool counts = false; ///< Whether to read the database's size.
    /// Keys that may have come or gone.
    QSet<QByteArray> changed;
    /// A request on this ends the step early, with what it has found.
    Cancellation stopEarly;
};

/// Scans for a while, longer the more keys there are to merge with, and then looks at the changed keys. Only the loss
/// of the connection is thrown; any other failure comes back with what was found before it.
KeyScan advance(Client& client, KeyScan scan, const ScanStep& step);

} // namespace lab::keyspace
