#include "models/redis/cluster/ClusterBatch.h"

#include "models/redis/batch/BatchChecks.h"
#include "models/redis/batch/BatchInParts.h"

namespace lab {
namespace {

/// Nothing if the slot stays split.
std::optional<Reply> commitAtomically(Cluster& cluster, const Shards& shards, const Batch& batch,
                                      const Commands& probes)
{
    constexpr std::chrono::milliseconds usualMigration{300};
    for (const QDeadlineTimer deadline(usualMigration); !deadline.hasExpired();
         cluster.nodes().cancellation().sleep(usualMigration / 30)) {
        Reply reply = runBatchScripts(shards.sendScripts, {batch}, probes).front();
        if (leftTheNode(reply))
            continue;
        const auto isWhole = [](const Reply& list) {
            return std::none_of(list.elements().begin(), list.elements().end(), leftTheNode);
        };
        if (reply[0].toBytes() != "done" || (isWhole(reply[2]) && isWhole(reply[3])))
            return reply;
        Replies replies = finishBare(shards.exchange, batch.commands(), reply[2].elements());
        return batchScript::done(reply[1].elements(), std::move(replies), cluster.exchange(probes));
    }
    return std::nullopt;
}

} // namespace

bool fitsOneSlot(const Batch& batch)
{
    return shareSlot(batchScript::keysOf(batch));
}

Reply commitOnCluster(Cluster& cluster, const Batch& batch, const Commands& probes)
{
    const Shards shards{cluster.nodes().sender(), [&](const Commands& commands) { return cluster.exchange(commands); }};
    const std::optional<Reply> reply =
        fitsOneSlot(batch) ? commitAtomically(cluster, shards, batch, probes) : std::nullopt;
    return reply ? *reply : commitInParts(shards, batch, probes);
}

} // namespace lab
