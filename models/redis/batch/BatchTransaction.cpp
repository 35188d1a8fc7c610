#include "models/redis/batch/BatchTransaction.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

namespace lab {

Reply commitAsTransaction(const Exchange& exchange, const Batch& batch, const Commands& probes)
{
    Commands checks = batchScript::checksOf(batch);
    checks.insert(checks.begin(), Command("WATCH", batchScript::keysOf(batch)));
    Commands transaction;
    for (const Commands* part : {&probes, &batch.commands(), &probes})
        transaction.insert(transaction.end(), part->begin(), part->end());
    transaction.emplace_back("EXEC");

    constexpr int mostAttempts = 20;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        const Replies checked = exchange(checks);
        std::optional<Reply> objection = checked.front().isError()
                                             ? checked.front()
                                             : batchScript::refusalIn(batch, {checked.begin() + 1, checked.end()});
        // If MULTI were refused, the writes behind it would run at once.
        if (const Reply opened = exchange({Command(objection ? "UNWATCH" : "MULTI")}).front();
            objection || opened.isError())
            return objection.value_or(opened);

        const Replies queued = exchange(transaction);
        if (const auto error =
                std::find_if(queued.begin(), queued.end(), [](const Reply& each) { return each.isError(); });
            error != queued.end())
            return *error;
        const Replies& replies = queued.back().elements();
        if (replies.size() + 1 == transaction.size()) {
            const auto first = replies.begin() + std::ssize(probes);
            const auto last = first + std::ssize(batch.commands());
            return batchScript::done({replies.begin(), first}, {first, last}, {last, replies.end()});
        }
    }
    throw Failure(Failure::Kind::Server, Tr::tr("Other clients keep changing %1. Nothing was changed.")
                                             .arg(toShortText(batchScript::keysOf(batch).value(0))));
}

} // namespace lab
