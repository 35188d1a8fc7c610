#include "models/patterns/timeline/Actions.h"

namespace lab::timeline {

QJsonValue toJson(const TimelineEntry& entry)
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

QJsonValue toJson(const Posted& posted)
{
    QJsonObject fields{{"tid", lab::toJson(posted.tid)}, {"delivered", posted.delivered}};
    if (!posted.skipped.isEmpty()) {
        fields["skipped"] = lab::toJson(posted.skipped);
        fields["problem"] = Tr::tr("WRONGTYPE: the home of a skipped follower is not a list");
    }
    return fields;
}

Posted FanOut::run(Context& context, const Layout& layout) const
{
    const QByteArray author = "celebrity";
    Posted posted;
    while (posted.followers < followers) {
        QByteArrayList fans;
        for (qint64 fan = posted.followers;
             fan < std::clamp<qint64>(10 * posted.followers, std::min<qint64>(10, followers), followers); ++fan)
            fans << "fan" + QByteArray::number(fan);
        {
            const auto quiet = context.redis.gate().bookkeeping();
            context.redis.pipeline(inChunks(Command("SADD", layout.followers.key(author)), fans));
        }
        posted = post(context, layout, author, "Hello, everybody!");
    }
    return posted;
}

} // namespace lab::timeline
