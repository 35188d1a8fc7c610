#pragma once

#include "models/redis/cluster/ClusterNodes.h"

namespace lab {

/// Runs a step of SCAN over all masters, one after another. The cursor holds the node and all other state, so any
/// connection to the cluster can go on from it. A key that migrates to a node which has been scanned would be missed,
/// so if slots were moving, all nodes are scanned once more. A node that is down is skipped, and the scan then ends
/// with a Failure that names it.
Reply scanCluster(ClusterNodes& nodes, const Command& scan);

} // namespace lab
