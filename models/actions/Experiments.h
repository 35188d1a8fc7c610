#pragma once

#include "models/actions/Action.h"

/// Experiments that need more than the one connection.
namespace lab {

/// Runs `play` for each of `count` clients at once, each on a thread and a connection of its own, and waits for all.
/// Their commands join the trace of `context`. Fails as the first of them does.
void runConcurrently(Context& context, int count, const std::function<void(Context& own, int index)>& play);

/// The same action on a throwaway server that lives as long as it runs. The current server is not touched.
Invocation onScratchServer(const Invocation& invocation);

} // namespace lab
