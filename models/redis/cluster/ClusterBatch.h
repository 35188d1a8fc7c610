#pragma once

#include "models/redis/batch/BatchScript.h"
#include "models/redis/cluster/Cluster.h"

namespace lab {

/// Whether all keys that a batch reads or writes share a slot, so that a cluster can run it atomically.
bool fitsOneSlot(const Batch& batch);

/// Runs a batch on a cluster, and answers as its script would.
///
/// One that does not fit one slot is checked as a whole before anything is written, and then written slot by slot. The
/// same goes, key by key, for a slot that stays split between two nodes.
Reply commitOnCluster(Cluster& cluster, const Batch& batch, const Commands& probes);

} // namespace lab
