#pragma once

#include "models/redis/cluster/ClusterNodes.h"

namespace lab {

/// SCAN over all masters, one after another. Its cursor names the node too.
///
/// A key that migrates to a node which has been scanned would be missed, so if slots were on the move, all nodes are
/// scanned once more. A node that is down is passed over, and is the failure in place of the end.
/// The cursor holds all of the scan's state, so any connection to the cluster can go on from it.
Reply scanCluster(ClusterNodes& nodes, const Command& scan);

} // namespace lab
