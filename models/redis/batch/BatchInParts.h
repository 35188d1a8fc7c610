#pragma once

#include "models/redis/batch/BatchScript.h"
#include "models/redis/protocol/Exchange.h"

namespace lab {

/// Several servers among which the keys are shared out: a cluster's masters, or those behind a proxy.
struct Shards {
    /// Sends scripts, each to the server of its keys.
    Exchange sendScripts;
    /// Sends any commands, and takes apart those whose keys lie on several servers.
    Exchange exchange;
    /// Whether keys of one hash slot are on one server. Otherwise each key is a part of its own.
    bool followsSlots = true;
};

/// Runs a batch whose keys no one script may have, and answers as the batch's script would. All of it is checked first,
/// and then it is written part by part. If a server fails in between, the answer still tells what was written.
Reply commitInParts(const Shards& shards, const Batch& batch, const Commands& probes);

/// The reply of each batch's script. A server gets the source the first time that it lacks it.
Replies runBatchScripts(const Exchange& send, const std::vector<Batch>& batches, const Commands& probes);

/// Whether a script was refused a key that has just left a migrating slot.
bool isKeyMigrating(const Reply& reply);

/// The replies to all commands of a script: its own, and for those that a migration kept from it, by sending them bare.
Replies finishWithoutScript(const Exchange& exchange, const Commands& commands, Replies replies);

} // namespace lab
