#include "models/patterns/sessions/Actions.h"

#include "models/patterns/sessions/Cleaning.h"
#include "models/patterns/sessions/FallbackTable.h"
#include "models/redis/client/Collections.h"

namespace lab::sessions {

QJsonValue toJson(const Owner& owner)
{
    return QJsonObject{{"user", lab::toJson(owner.user)}};
}

QJsonValue toJson(const Session& session)
{
    QJsonObject fields{{"token", lab::toJson(session.token)},
                       {"user", lab::toJson(session.user)},
                       {"seen", lab::toJson(session.seen)}};
    if (session.lifetime.ends)
        fields["ttl"] = static_cast<qint64>(std::chrono::ceil<std::chrono::seconds>(session.lifetime.left()).count());
    return fields;
}

QJsonValue toJson(const SessionList& list)
{
    return QJsonObject{{"total", list.total}, {"sessions", lab::toJson(list.sessions)}};
}

QJsonValue toJson(const BurstResult& result)
{
    return QJsonObject{{"items", lab::toJson(result.kept)}, {"lost", lab::toJson(result.lost)}};
}

QJsonValue toJson(const InterruptedClean& result)
{
    return QJsonObject{{"token", lab::toJson(result.token)}, {"loggedIn", result.loggedIn}};
}

QString Touch::title() const
{
    return item ? Tr::tr("%1 views %2").arg(toShortText(user), toShortText(*item))
                : Tr::tr("Visit by %1").arg(toShortText(user));
}

void Touch::run(Scope& scope) const
{
    const Visit visit{token, user, item, at.value_or(scope.context.now())};
    (recipe == Recipe::Safe ? touch : touchNaively)(scope.context, Layout(scope.settings), visit);
}

void Renew::run(Scope& scope) const
{
    unindexed::renew(scope.context, Layout(scope.settings), token);
}

Names Viewed::run(Scope& scope) const
{
    Names items{"items"};
    for (const Scored& each : viewed(scope.context, Layout(scope.settings), token, unlimited))
        items.value << each.member;
    return items;
}

qint64 Clean::undoBytes(Scope& scope) const
{
    // The size is extrapolated from the oldest few sessions.
    constexpr qint64 sampleSize = 20;
    constexpr qint64 bytesPerElement = 72;
    const Layout layout(scope.settings);
    layout.requireIndex();
    const qint64 total = list(scope.context, layout, 0, 0).total;
    const qint64 excess = total - limit.value_or(layout.limit);
    if (excess <= sampleSize)
        return 0;
    Commands counts;
    for (const QByteArray& key :
         layout.viewedKeys(scope.context.redis.call("ZRANGE", layout.recent, 0, sampleSize - 1).toList()))
        counts.emplace_back("ZCARD", key);
    qint64 elements = 2 * sampleSize;
    for (const Reply& count : scope.context.redis.tryPipeline(counts))
        elements += count.toInteger() + (count.toBool() ? 1 : 0);
    return excess * elements * bytesPerElement / sampleSize;
}

Count Clean::run(Scope& scope) const
{
    const Layout layout(scope.settings);
    return {"removed", clean(scope.context, layout, limit.value_or(layout.limit), recipe)};
}

} // namespace lab::sessions
