#include "models/patterns/timeline/TimelineEntry.h"

#include "models/actions/Json.h"
#include "models/layout/TimeUnit.h"

#include <QJsonDocument>

namespace lab::timeline {

std::optional<qint64> secondsIn(const QByteArray& time)
{
    const double number = time.toDouble();
    if (const std::optional<TimeUnit> unit = unitOfTime(number))
        return static_cast<qint64>(number) / perSecond(*unit);
    const QDateTime written = QDateTime::fromString(QString::fromLatin1(time), Qt::ISODate);
    return written.isValid() ? std::optional(written.toSecsSinceEpoch()) : std::nullopt;
}

TimelineEntry TimelineEntry::parse(const QByteArray& stored, Form form)
{
    if (form == Form::Id || form == Form::Other)
        return {.stored = stored, .isSound = true, .tid = form == Form::Id ? std::optional(stored) : std::nullopt};
    const std::optional<Fields> fields = fieldsOfJson(stored);
    if (!fields)
        return {stored};
    TimelineEntry entry{.stored = stored, .isSound = true, .tid = valueCalled(*fields, "tid id")};
    entry.take(*fields);
    // The textbook's own fields are taken as they are, whatever they hold.
    const QJsonDocument object = QJsonDocument::fromJson(stored);
    for (const auto& [name, member] : {std::pair("tid", &TimelineEntry::tid), std::pair("uid", &TimelineEntry::uid),
                                       std::pair("meta", &TimelineEntry::text)}) {
        if (form == Form::Json && !object[name].isUndefined())
            entry.*member = bytesFromJson(object[name]);
    }
    if (const qint64 seconds = object["time"].toInteger(); seconds > 0 && (form == Form::Json || !entry.time))
        entry.time = seconds;
    return entry;
}

void TimelineEntry::take(const Fields& fields)
{
    uid = valueCalled(fields, authorFields);
    text = valueCalled(fields, textFields);
    if (const std::optional<qint64> seconds = secondsIn(valueCalled(fields, timeFields).value_or("")))
        time = seconds;
}

QByteArray TimelineEntry::encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time)
{
    return toCompactJson(
        QJsonObject{{"tid", lab::toJson(tid)}, {"uid", lab::toJson(uid)}, {"meta", lab::toJson(text)}, {"time", time}});
}

} // namespace lab::timeline
