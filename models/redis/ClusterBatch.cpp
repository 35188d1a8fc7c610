#include "models/redis/ClusterBatch.h"

#include "models/redis/Bytes.h"
#include "models/redis/CommandKeys.h"
#include "models/redis/Tr.h"

#include <map>

namespace lab {

namespace {

constexpr const char* notSent = "ERR not sent";

/// A script is refused a key that it has just deleted from a migrating slot.
bool leftTheNode(const Reply& reply)
{
    return reply.isError("TRYAGAIN") || isNonLocalKey(reply);
}

Reply verdict(const char* word, qsizetype index, const QByteArray& detail = {})
{
    return Reply::array({Reply::string(word), Reply::integer(index + 1), Reply::string(detail)});
}

Reply done(Replies before, Replies replies, Replies after)
{
    return Reply::array({Reply::string("done"), Reply::array(std::move(before)), Reply::array(std::move(replies)),
                         Reply::array(std::move(after))});
}

/// The reply of each batch's script, which every node gets the first time that it lacks it.
Replies runScripts(ClusterNodes& nodes, const std::vector<Batch>& batches, const Commands& probes)
{
    Commands calls;
    for (const Batch& batch : batches)
        calls.push_back(batchScript::call(batch, probes, batchScript::Send::Digest));
    Replies replies = nodes.deliver(calls);
    for (size_t index = 0; index < replies.size(); ++index) {
        if (!replies[index].isError("NOSCRIPT"))
            continue;
        replies[index] = nodes.deliver({batchScript::call(batches[index], probes, batchScript::Send::Source)}).front();
        std::vector<size_t> left;
        Commands again;
        for (size_t later = index + 1; later < replies.size(); ++later) {
            if (replies[later].isError("NOSCRIPT")) {
                left.push_back(later);
                again.push_back(calls[later]);
            }
        }
        const Replies second = nodes.deliver(again);
        for (size_t each = 0; each < left.size(); ++each)
            replies[left[each]] = second[each];
    }
    return replies;
}

/// The replies to all commands of a script: its own, and for those that a migration kept from it, by sending them bare.
Replies finish(Cluster& cluster, const Commands& commands, Replies replies)
{
    if (!replies.empty() && leftTheNode(replies.back()))
        replies.pop_back();
    while (replies.size() < commands.size() && (replies.empty() || !replies.back().isError()))
        replies.push_back(cluster.exchange({commands[replies.size()]}).front());
    return replies;
}

/// The verdict on a batch that must not be written; nothing if it may.
std::optional<Reply> objectionTo(Cluster& cluster, const Batch& batch)
{
    // The untyped keys are asked about too, so that a node which is down is found out first.
    const QByteArrayList keys = batchScript::keysOf(batch);
    Commands reads;
    for (const QByteArray& key : keys)
        reads.emplace_back("TYPE", key);
    for (const Batch::Expectation& expectation : batch.expectations())
        reads.push_back(expectation.read);
    const Replies replies = cluster.exchange(reads);
    for (qsizetype index = 0; index < std::ssize(replies); ++index) {
        const Reply& reply = replies[static_cast<size_t>(index)];
        if (reply.isError() && !reply.isError("WRONGTYPE"))
            return reply;
        if (index < batch.types().size() && reply.toBytes() != "none"
            && reply.toBytes() != typeName(batch.types()[keys[index]]))
            return verdict("type", index, reply.toBytes());
        if (index >= keys.size()
            && !batchScript::meets(reply, batch.expectations()[static_cast<size_t>(index - keys.size())]))
            return verdict("conflict", index - keys.size());
    }
    return std::nullopt;
}

/// Writes a batch that has been checked.
class SlotWriter {
public:
    SlotWriter(Cluster& cluster, const Batch& batch)
        : m_cluster(cluster), m_batch(batch), m_replies(batch.commands().size(), {Reply::Type::Error, notSent})
    {}

    /// Gives the verdict if the first slot has changed since the check. Nothing has been written then.
    std::optional<Reply> write()
    {
        const Commands& commands = m_batch.commands();
        for (size_t index = 0; index < commands.size(); ++index) {
            if (const QByteArrayList keys = keysOf(commands[index]); shareSlot(keys)) {
                m_gathered[slotOf(keys.value(0))].push_back(index);
                continue;
            }
            if (std::optional<Reply> objection = writeGathered(); objection || m_isStopped)
                return objection;
            m_replies[index] = m_cluster.exchange({commands[index]}).front();
        }
        return writeGathered();
    }

    /// The commands that were not sent fail as the one that stopped them.
    Replies takeReplies()
    {
        const auto cause = std::find_if(m_replies.begin(), m_replies.end(),
                                        [](const Reply& reply) { return reply.isError() && !reply.isError(notSent); });
        if (cause != m_replies.end())
            std::replace_if(
                m_replies.begin(), m_replies.end(), [](const Reply& reply) { return reply.isError(notSent); },
                Reply(*cause));
        return std::move(m_replies);
    }

private:
    Batch part(const std::vector<size_t>& indexes) const
    {
        Batch batch;
        for (const size_t index : indexes)
            batch.addUnchecked(m_batch.commands()[index]);
        return batch;
    }

    void take(const std::vector<size_t>& indexes, const Batch& batch, const Reply& reply)
    {
        if (reply[0].toBytes() == "denied") {
            for (const size_t index : indexes)
                m_replies[index] = {Reply::Type::Error, "NOPERM " + m_batch.commands()[index].name()};
            return;
        }
        const Replies replies =
            finish(m_cluster, batch.commands(), reply.isError() ? Replies{reply} : reply[2].elements());
        for (size_t each = 0; each < replies.size(); ++each)
            m_replies[indexes[each]] = replies[each];
    }

    /// One slot goes first, with its expectations, and the others only if it succeeds. So of two clients that raced
    /// past the check only one goes on, and a first write that is refused stops the rest, as on one server.
    std::optional<Reply> writeFirstSlot()
    {
        const std::vector<Batch::Expectation>& expectations = m_batch.expectations();
        const auto guard =
            std::find_if(expectations.begin(), expectations.end(), [this](const Batch::Expectation& each) {
                return m_gathered.contains(slotOf(each.read.key()));
            });
        const int slot =
            slotOf(guard != expectations.end() ? guard->read.key() : keysOf(m_batch.commands().front()).value(0));
        const std::vector<size_t> indexes = m_gathered.extract(slot).mapped();
        Batch batch = part(indexes);
        std::vector<qsizetype> origins;
        for (const Batch::Expectation& each : expectations) {
            if (slotOf(each.read.key()) != slot)
                continue;
            each.orMore ? batch.expectAtLeast(each.read, each.reply.toInteger()) : batch.expect(each.read, each.reply);
            origins.push_back(&each - expectations.data());
        }
        const Reply reply = runScripts(m_cluster.nodes(), {batch}, {}).front();
        if (reply[0].toBytes() == "conflict")
            return verdict("conflict", origins.at(static_cast<size_t>(reply[1].toInteger() - 1)));
        take(indexes, batch, reply);
        m_isStopped = m_replies[indexes.back()].isError();
        return std::nullopt;
    }

    std::optional<Reply> writeGathered()
    {
        if (std::exchange(m_isFirst, false) && !m_gathered.empty()) {
            if (std::optional<Reply> objection = writeFirstSlot(); objection || m_isStopped)
                return objection;
        }
        const std::map<int, std::vector<size_t>> gathered = std::exchange(m_gathered, {});
        std::vector<Batch> batches;
        batches.reserve(gathered.size());
        for (const auto& slot : gathered)
            batches.push_back(part(slot.second));
        const Replies replies = runScripts(m_cluster.nodes(), batches, {});
        size_t next = 0;
        for (const auto& slot : gathered) {
            take(slot.second, batches[next], replies[next]);
            ++next;
        }
        return std::nullopt;
    }

    Cluster& m_cluster;
    const Batch& m_batch;
    Replies m_replies;
    std::map<int, std::vector<size_t>> m_gathered; ///< commands by slot
    bool m_isFirst = true;
    bool m_isStopped = false;
};

/// Nothing if the slot stays split.
std::optional<Reply> commitAtomically(Cluster& cluster, const Batch& batch, const Commands& probes)
{
    constexpr std::chrono::milliseconds usualMigration{300};
    for (const QDeadlineTimer deadline(usualMigration); !deadline.hasExpired();
         cluster.nodes().cancellation().sleep(usualMigration / 30)) {
        Reply reply = runScripts(cluster.nodes(), {batch}, probes).front();
        if (leftTheNode(reply))
            continue;
        const auto isWhole = [](const Reply& list) {
            return std::none_of(list.elements().begin(), list.elements().end(), leftTheNode);
        };
        if (reply[0].toBytes() != "done" || (isWhole(reply[2]) && isWhole(reply[3])))
            return reply;
        Replies replies = finish(cluster, batch.commands(), reply[2].elements());
        return done(reply[1].elements(), std::move(replies), cluster.exchange(probes));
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
    if (const std::optional<Reply> reply = fitsOneSlot(batch) ? commitAtomically(cluster, batch, probes) : std::nullopt)
        return *reply;
    if (const std::optional<Reply> objection = objectionTo(cluster, batch))
        return *objection;
    Replies before = cluster.exchange(probes);
    try {
        SlotWriter writer(cluster, batch);
        if (const std::optional<Reply> objection = writer.write())
            return *objection;
        return done(std::move(before), writer.takeReplies(), cluster.exchange(probes));
    } catch (const Failure& failure) {
        throw Failure(failure.kind(),
                      Tr::tr("%1 Some slots of this change may have been written.").arg(failure.message()));
    }
}

} // namespace lab
