#include "models/redis/batch/BatchChecks.h"

namespace lab::batchScript {

Reply refusal(const char* word, qsizetype index, const QByteArray& detail)
{
    return Reply::array({Reply::string(word), Reply::integer(index + 1), Reply::string(detail)});
}

Reply done(Replies before, Replies replies, Replies after)
{
    return Reply::array({Reply::string("done"), Reply::array(std::move(before)), Reply::array(std::move(replies)),
                         Reply::array(std::move(after))});
}

Commands checksOf(const Batch& batch)
{
    // The untyped keys are asked about too, so that a node which is down is found out first.
    Commands reads;
    for (const QByteArray& key : keysOf(batch))
        reads.emplace_back("TYPE", key);
    for (const Batch::Expectation& expectation : batch.expectations())
        reads.push_back(expectation.read);
    return reads;
}

std::optional<Reply> objectionIn(const Batch& batch, const Replies& replies)
{
    const QByteArrayList keys = keysOf(batch);
    for (qsizetype index = 0; index < std::ssize(replies); ++index) {
        const Reply& reply = replies[static_cast<size_t>(index)];
        if (reply.isError() && !reply.isError("WRONGTYPE"))
            return reply;
        if (index < batch.types().size() && reply.toBytes() != "none"
            && reply.toBytes() != typeName(batch.types()[keys[index]]))
            return refusal("type", index, reply.toBytes());
        if (index >= keys.size() && !meets(reply, batch.expectations()[static_cast<size_t>(index - keys.size())]))
            return refusal("conflict", index - keys.size());
    }
    return std::nullopt;
}

} // namespace lab::batchScript
