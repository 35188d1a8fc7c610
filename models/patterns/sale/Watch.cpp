#include "models/patterns/sale/Watch.h"

#include <QDeadlineTimer>

namespace lab::sale {

Watch::Watch(Client& redis, Commands writes) : m_redis(redis), m_writes(std::move(writes))
{
    // Undo plans first, as its questions about the user's rights would end the WATCH.
    if (WriteObserver* observer = redis.observer()) {
        const auto quiet = redis.gate().bookkeeping();
        const auto unobserved = redis.observing(nullptr);
        m_probes = observer->probesFor(redis, {.commands = m_writes, .atomic = true, .firstWrite = &m_writes.front()});
    }
    Command watch("WATCH");
    for (const Command& write : m_writes)
        watch.append(write.key());
    send(watch);
}

Watch::~Watch()
{
    if (m_isOpen)
        m_redis.hangUp();
}

Reply Watch::send(const Command& command)
{
    const auto unobserved = m_redis.observing(nullptr);
    return m_redis.callTyped(command);
}

bool Watch::commit()
{
    WriteObserver* observer = m_redis.observer();
    const auto unobserved = m_redis.observing(nullptr);
    const auto probe = [this] {
        const auto quiet = m_redis.gate().bookkeeping();
        return m_redis.tryPipeline(m_probes);
    };
    const Replies before = probe(); // The WATCH guards these reads too.

    send(Command("MULTI"));
    for (const Command& write : m_writes)
        send(write);
    Reply replies;
    try {
        replies = send(Command("EXEC"));
        m_isOpen = false;
        if (observer != nullptr && !replies.isNil())
            observer->observe(before, probe());
    } catch (const Failure& failure) {
        if (observer != nullptr && (failure.isOutcomeUnknown() || !m_isOpen))
            observer->observeUnknownOutcome();
        throw;
    }

    for (size_t index = 0; index < replies.elements().size(); ++index) {
        if (replies[index].isError())
            throw m_redis.failureOf(m_writes[index], replies[index]);
    }
    return !replies.isNil();
}

std::optional<Purchase> retryWhileMigrating(Client& redis, const std::function<std::optional<Purchase>()>& attempt)
{
    static const QStringList redirections{"ASK", "MOVED", "TRYAGAIN"};
    for (const QDeadlineTimer deadline(std::chrono::seconds(5));;) {
        try {
            return attempt();
        } catch (const Failure& failure) {
            if (!redirections.contains(failure.message().section(u' ', 0, 0)) || deadline.hasExpired())
                throw;
        }
        redis.cancellation().sleep(std::chrono::milliseconds(10));
    }
}

} // namespace lab::sale
