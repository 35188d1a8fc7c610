#pragma once

#include <QHash>

namespace lab::racing {

/// What the orders so far have shown about the programs of a race.
struct Experience {
    /// For each RetryWatch::Repeat::position that was tried out, whether the program is in a loop there.
    QHash<size_t, bool> isLoopAt;
    /// What a client did next after each ProgramClient::history(): the names of its commands, or nothing if it ended.
    QHash<size_t, QByteArray> nextSteps;
    bool hasTimeouts = false;    ///< Whether a blocking command had a timeout.
    bool hasRandomPicks = false; ///< Whether a command had the server pick at random, as SPOP does.
};

} // namespace lab::racing
