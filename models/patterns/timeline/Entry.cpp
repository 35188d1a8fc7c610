#include "models/patterns/timeline/Entry.h"

#include "models/actions/Json.h"

#include <QJsonDocument>

namespace lab::timeline {

Entry Entry::parse(const QByteArray& stored)
{
    const QJsonDocument document = QJsonDocument::fromJson(stored);
    if (!document.isObject())
        return {stored};
    const QJsonValue time = document["time"];
    return {.stored = stored,
            .isJson = true,
            .tid = bytesFromJson(document["tid"]),
            .uid = bytesFromJson(document["uid"]),
            .text = bytesFromJson(document["meta"]),
            .time = time.toInteger() > 0 ? std::optional(time.toInteger()) : std::nullopt};
}

QByteArray Entry::encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time)
{
    return toCompactJson(
        QJsonObject{{"tid", lab::toJson(tid)}, {"uid", lab::toJson(uid)}, {"meta", lab::toJson(text)}, {"time", time}});
}

} // namespace lab::timeline
