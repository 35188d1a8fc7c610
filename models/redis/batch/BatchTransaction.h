#pragma once

#include "models/redis/batch/BatchScript.h"
#include "models/redis/protocol/Exchange.h"

namespace lab {

/// Runs a batch with WATCH and MULTI, for a server or a user without Lua, and answers as the batch's script would.
Reply commitAsTransaction(const Exchange& exchange, const Batch& batch, const Commands& probes);

} // namespace lab
