#include "models/patterns/sale/Watch.h"

#include <QDeadlineTimer>

namespace lab::sale {

Watch::Watch(Client& redis, const QByteArrayList& keys) : m_redis(redis)
{
    send(Command("WATCH", keys));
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

bool Watch::commit(const Commands& writes)
{
    WriteObserver* observer = m_redis.observer();
    const auto unobserved = m_redis.observing(nullptr);
    Commands probes;
    Replies before;
    if (observer != nullptr) { // The WATCH guards these reads too.
        const auto quiet = m_redis.gate().bookkeeping();
        probes = observer->probesFor(m_redis, {.commands = writes, .atomic = true, .firstWrite = &writes.front()});
        before = m_redis.tryPipeline(probes);
    }

    send(Command("MULTI"));
    for (const Command& write : writes)
        send(write);
    Reply replies;
    try {
        replies = send(Command("EXEC"));
        m_isOpen = false;
        if (observer != nullptr && !replies.isNil()) {
            const auto quiet = m_redis.gate().bookkeeping();
            observer->observe(before, m_redis.tryPipeline(probes));
        }
    } catch (const Failure& failure) {
        if (observer != nullptr && (failure.isOutcomeUnknown() || !m_isOpen))
            observer->observeUnknownOutcome();
        throw;
    }

    for (size_t index = 0; index < replies.elements().size(); ++index) {
        if (replies[index].isError())
            throw m_redis.failureOf(writes[index], replies[index]);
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
