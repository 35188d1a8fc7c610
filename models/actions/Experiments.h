#pragma once

#include "models/actions/Action.h"

/// Helpers for experiments that need more than one connection.
namespace lab {

/// Runs `play` for each of `count` clients at once, each on a thread and a connection of its own, and waits for all.
/// Their commands are added to the trace of `context`. If any fail, it rethrows the first client's Failure.
void runConcurrently(Context& context, int count, const std::function<void(Context& own, int index)>& play);

/// Returns an action that does the same on a throwaway server, which lives as long as it runs. The open server is not
/// touched.
Invocation onScratchServer(const Invocation& invocation);

} // namespace lab
