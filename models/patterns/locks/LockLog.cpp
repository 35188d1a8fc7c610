#include "models/patterns/locks/LockLog.h"

namespace lab::locks {

LockLog::LockLog(KeySubscription& subscription) : m_clock(subscription)
{
    onEvent<Happening>(subscription.server(), this, [this](const Happening& happening) {
        if (happening.request.resource == m_resource)
            take(happening);
    });
    connect(&subscription, &KeySubscription::layoutChanged, this, &LockLog::clear);
    onEvent<Skipped>(subscription.server(), this, [this](const Skipped& /*skipped*/) { emit changed(); });
}

void LockLog::follow(const QByteArray& resource)
{
    if (std::exchange(m_resource, resource) != resource)
        clear();
}

void LockLog::clear()
{
    m_holds.clear();
    m_marks = {};
    m_lastRound.reset();
    emit changed();
}

void LockLog::take(const Happening& happening)
{
    using Kind = Happening::Kind;
    const Round& round = happening.round;
    const double time = m_clock.at(happening.at);
    const double until = time + static_cast<double>(round.validity()) / 1000;
    const auto hold =
        std::find_if(m_holds.rbegin(), m_holds.rend(), [&](const Hold& each) { return each.token == round.token; });
    const bool isRound = happening.kind == Kind::Acquiring || happening.kind == Kind::Extending;
    if (!latest())
        m_origin = time;
    if (isRound)
        m_lastRound = happening;

    if (happening.kind == Kind::Cleared) {
        clear();
    } else if (happening.kind == Kind::Released) {
        // A client that froze in the middle of releasing has let go only when it woke.
        const bool woke = !marks().empty() && marks().back().kind == Kind::Woke;
        if (hold != m_holds.rend())
            hold->until = std::min(hold->until, woke ? std::max(time, marks().back().time) : time);
    } else if (!isRound || !round.isWon()) {
        m_marks.add({time, happening.request.client, happening.kind}, secondsKept);
    } else if (happening.kind == Kind::Extending && hold != m_holds.rend()) {
        hold->until = until;
    } else {
        std::erase_if(m_holds, [&](const Hold& each) { return each.until < time - secondsKept; });
        m_holds.push_back({time, until, happening.request.client, round.token});
    }
    emit changed();
}

const LockLog::Hold* LockLog::heldBy(const QByteArray& client) const
{
    const auto hold =
        std::find_if(m_holds.rbegin(), m_holds.rend(), [&](const Hold& each) { return each.client == client; });
    return hold != m_holds.rend() && hold->until > now() ? &*hold : nullptr;
}

QByteArray LockLog::ownerOf(const QByteArray& token) const
{
    const auto hold =
        std::find_if(m_holds.rbegin(), m_holds.rend(), [&](const Hold& each) { return each.token == token; });
    return hold != m_holds.rend() ? hold->client : token.left(std::max<qsizetype>(0, token.lastIndexOf('-')));
}

std::optional<double> LockLog::latest() const
{
    std::optional<double> time;
    if (!marks().empty())
        time = marks().back().time;
    for (const Hold& hold : m_holds)
        time = std::max(time.value_or(0), hold.until);
    return time;
}

} // namespace lab::locks
