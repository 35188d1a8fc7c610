#pragma once

#include "models/redis/ClusterNodes.h"

namespace lab {

/// SCAN over all masters, one after another. Its cursor names the node too.
///
/// A key that migrates to a node which has been scanned would be missed, so if slots were on the move, all nodes are
/// scanned once more. A node that is down is passed over, and is the failure in place of the end.
class ClusterScan {
public:
    Reply next(ClusterNodes& nodes, const Command& scan);

private:
    bool haveSlotsMoved(ClusterNodes& nodes) const;

    qint64 m_mapVersionAtStart = 0;
    std::optional<Failure> m_missed;
};

} // namespace lab
