#pragma once

#include "models/redis/batch/BatchScript.h"
#include "models/redis/protocol/Exchange.h"

namespace lab {

/// Several servers among which the keys are shared out: a cluster's masters, or those behind a proxy.
struct Shards {
    /// Sends each script to the server of its keys.
    Exchange sendScripts;
    /// Sends any commands, and splits those whose keys lie on several servers.
    Exchange exchange;
    /// Whether keys of one hash slot are on one server. Otherwise each key is a part of its own.
    bool followsSlots = true;
};

/// Runs a batch whose keys cannot all go to one script, and answers as the batch's script would. All of it is checked
/// first, and then it is written part by part. If a server fails in between, the answer still tells what was written.
Reply commitInParts(const Shards& shards, const Batch& batch, const Commands& probes);

/// Runs each batch's script and returns the replies. A server is sent the source only if it lacks the script.
Replies runBatchScripts(const Exchange& send, const std::vector<Batch>& batches, const Commands& probes);

/// Returns whether the reply is the error that a script gets for a key that has just left a migrating slot.
bool isKeyMigrating(const Reply& reply);

/// Completes a script's `replies` by sending the commands that a migration kept it from running, one at a time.
Replies finishWithoutScript(const Exchange& exchange, const Commands& commands, Replies replies);

} // namespace lab
