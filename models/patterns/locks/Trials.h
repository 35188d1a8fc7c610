#pragma once

#include "models/patterns/locks/Operations.h"

/// Redlock's four promises and two of its limits, each tried on the sandbox's nodes through the real operations.
namespace lab::locks {

enum class Trial { OneHolder, Crash, Minority, OnlyOwner, FrozenHolder, EmptyRestart };

struct TrialResult {
    bool held = false; ///< whether the lock did its job
    QString story;
};

/// The names of those who compete in trials and traffic.
inline QByteArrayList rivals()
{
    return {"ann", "bob", "cy"};
}

/// Brings all nodes up and clears the lock first. The nodes stay as the trial leaves them.
TrialResult runTrial(Scope& scope, Trial trial, const QByteArray& resource, Recipe recipe);

} // namespace lab::locks
