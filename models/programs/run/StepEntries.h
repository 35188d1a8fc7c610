#pragma once

#include "models/programs/port/Relay.h"
#include "models/redis/client/Trace.h"

namespace lab::programs {

/// Returns the commands of a step that has no reply yet. A transaction's are atomic, and lack its MULTI and EXEC.
std::vector<TraceEntry> entriesOf(const Commands& step);

/// Puts a step's reply into its entries. Each command of a transaction gets its own.
void fillReplies(std::vector<TraceEntry>& entries, const RelayedCommand& relayed);

} // namespace lab::programs
