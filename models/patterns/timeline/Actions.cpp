#include "models/patterns/timeline/Actions.h"

#include "models/patterns/timeline/Reading.h"

namespace lab::timeline {

QJsonValue toJson(const Entry& entry)
{
    QJsonObject fields{{"tid", lab::toJson(entry.tid)},
                       {"uid", lab::toJson(entry.uid)},
                       {"meta", lab::toJson(entry.text)},
                       {"time", lab::toJson(entry.time)}};
    if (!entry.isSound)
        fields["problem"] = Tr::tr("not a JSON object");
    if (!entry.isSound || (!entry.tid && !entry.text && !fieldsOfJson(entry.stored)))
        fields["stored"] = lab::toJson(entry.stored);
    return fields;
}

QJsonValue toJson(const Page& page)
{
    return QJsonObject{{"entries", lab::toJson(page.entries)}};
}

QJsonValue toJson(const Posted& posted)
{
    QJsonObject fields{{"tid", lab::toJson(posted.tid)}, {"delivered", posted.delivered}};
    if (!posted.skipped.isEmpty()) {
        fields["skipped"] = lab::toJson(posted.skipped);
        fields["problem"] = Tr::tr("WRONGTYPE: the home of a skipped follower is not a list");
    }
    return fields;
}

Page readPage(Scope& scope, Kind kind, const QByteArray& user, qint64 page)
{
    const Layout layout(scope.settings);
    if (!layout.has(kind))
        return {};
    const Timeline timeline = readTimelines(scope.context.redis, layout, {layout.listKey(kind, user)}, page).front();
    if (timeline.failure)
        throw Failure(*timeline.failure);
    return {timeline.entries};
}

qint64 Post::undoBytes(Scope& scope) const
{
    constexpr qint64 bytesBesideTheText = 280;
    if (!Layout(scope.settings).whyNoPosting().isEmpty())
        return 0;
    return scope.context.redis.call("SCARD", Layout(scope.settings).followers.key(user)).toInteger()
           * (bytesBesideTheText + text.size());
}

Posted FanOut::run(Scope& scope) const
{
    const Layout layout(scope.settings);
    const QByteArray author = "celebrity";
    Posted posted;
    while (posted.followers < followers) {
        QByteArrayList fans;
        for (qint64 fan = posted.followers;
             fan < std::clamp<qint64>(10 * posted.followers, std::min<qint64>(10, followers), followers); ++fan)
            fans << "fan" + QByteArray::number(fan);
        {
            const auto quiet = scope.context.redis.gate().bookkeeping();
            scope.context.redis.pipeline(inChunks(Command("SADD", layout.followers.key(author)), fans));
        }
        posted = post(scope.context, layout, author, "Hello, everybody!");
    }
    return posted;
}

} // namespace lab::timeline
