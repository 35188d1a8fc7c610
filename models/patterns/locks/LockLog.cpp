#include "models/patterns/locks/LockLog.h"

namespace lab::locks {

LockLog::LockLog(KeySubscription& subscription) : m_clock(subscription)
{
    onEvent<LockEvent>(subscription.server(), this, [this](const LockEvent& lockEvent) {
        if (lockEvent.request.resource == m_resource)
            take(lockEvent);
    });
    connect(&subscription, &KeySubscription::layoutChanged, this, &LockLog::clear);
    onEvent<TimeSkipped>(subscription.server(), this, [this](const TimeSkipped& /*skipped*/) { emit changed(); });
}

void LockLog::follow(const QByteArray& resource)
{
    if (std::exchange(m_resource, resource) != resource)
        clear();
}

void LockLog::clear()
{
    m_holds.clear();
    m_incidents = {};
    m_lastRound.reset();
    emit changed();
}

void LockLog::take(const LockEvent& lockEvent)
{
    using Kind = LockEvent::Kind;
    const Round& round = lockEvent.round;
    const double time = m_clock.at(lockEvent.at);
    const double until = time + static_cast<double>(round.validity()) / 1000;
    const auto hold = std::ranges::find(m_holds.rbegin(), m_holds.rend(), round.token, &Hold::token);
    const bool isRound = lockEvent.kind == Kind::Acquiring || lockEvent.kind == Kind::Extending;
    if (!latest())
        m_origin = time;
    if (isRound)
        m_lastRound = lockEvent;

    if (lockEvent.kind == Kind::Cleared) {
        clear();
    } else if (lockEvent.kind == Kind::Released) {
        // A client that froze in the middle of releasing has let go only when it woke.
        const bool woke = !incidents().empty() && incidents().back().kind == Kind::Woke;
        if (hold != m_holds.rend())
            hold->until = std::min(hold->until, woke ? std::max(time, incidents().back().time) : time);
    } else if (!isRound || !round.isWon()) {
        m_incidents.add({time, lockEvent.request.client, lockEvent.kind}, secondsKept);
    } else if (lockEvent.kind == Kind::Extending && hold != m_holds.rend()) {
        hold->until = until;
    } else {
        std::erase_if(m_holds, [&](const Hold& each) { return each.until < time - secondsKept; });
        m_holds.push_back({time, until, lockEvent.request.client, round.token});
    }
    emit changed();
}

const LockLog::Hold* LockLog::heldBy(const QByteArray& client) const
{
    const auto hold = std::ranges::find(m_holds.rbegin(), m_holds.rend(), client, &Hold::client);
    return hold != m_holds.rend() && hold->until > now() ? &*hold : nullptr;
}

QByteArray LockLog::ownerOf(const QByteArray& token) const
{
    const auto hold = std::ranges::find(m_holds.rbegin(), m_holds.rend(), token, &Hold::token);
    return hold != m_holds.rend() ? hold->client : token.left(std::max<qsizetype>(0, token.lastIndexOf('-')));
}

std::optional<double> LockLog::latest() const
{
    std::optional<double> time;
    if (!incidents().empty())
        time = incidents().back().time;
    for (const Hold& hold : m_holds)
        time = std::max(time.value_or(0), hold.until);
    return time;
}

} // namespace lab::locks
