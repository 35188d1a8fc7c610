#include "models/patterns/sessions/Experiments.h"

#include "models/patterns/sessions/Cleaning.h"

namespace lab::sessions {

BurstResult burst(Context& context, const Layout& layout, const QByteArray& token, const QByteArray& user,
                  Recipe recipe)
{
    constexpr qint64 items = 30;
    const Instant now = context.now();
    for (qint64 item = 0; item < items; ++item)
        touch(context, layout, {token, user, QByteArray::number(item), now}, recipe);

    BurstResult result;
    for (const Scored& each : viewed(context, layout, token, layout.keep))
        result.items << each.member;
    for (qint64 item = std::max<qint64>(0, items - layout.keep); item < items; ++item) {
        if (!result.items.contains(QByteArray::number(item)))
            result.lost << QByteArray::number(item);
    }
    return result;
}

InterruptedClean interruptClean(Context& context, const Layout& layout, Recipe recipe)
{
    layout.requireIndex();
    const SessionList oldest = [&] {
        const auto quiet = context.redis.gate().bookkeeping();
        return list(context, layout, std::max<qint64>(0, list(context, layout, 0, 0).total - 1), 1);
    }();
    if (oldest.total < 2 || oldest.sessions.empty())
        refuse(Tr::tr("this needs at least two sessions"));
    const SessionInfo& session = oldest.sessions.front();

    const auto holding = context.redis.gate().holding(beforeWrite(1, [&] {
        touch(context, layout, {session.token, session.user.value_or("guest"), {}, context.now()});
    }));
    clean(context, layout, oldest.total - 1, recipe);
    return {session.token, check(context, layout, session.token).has_value()};
}

} // namespace lab::sessions
