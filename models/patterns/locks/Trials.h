#pragma once

#include "models/patterns/locks/Operations.h"

/// Redlock's four promises and two of its limits, each tried on the sandbox's nodes through the real operations.
namespace lab::locks {

enum class Trial { OneHolder, Crash, Minority, OnlyOwner, FrozenHolder, EmptyRestart };

struct TrialResult {
    bool held = false; ///< Whether the lock did its job.
    QString story;
    LAB_RESULT_FIELDS(held, story)
};

/// Returns the names of the clients that compete in trials and in simulated traffic.
inline QByteArrayList rivals()
{
    return {"ann", "bob", "cy"};
}

/// Starts all nodes, clears the lock, and runs a trial. The nodes stay as the trial leaves them.
TrialResult runTrial(Scope& scope, Trial trial, const QByteArray& resource, Recipe recipe);

} // namespace lab::locks
