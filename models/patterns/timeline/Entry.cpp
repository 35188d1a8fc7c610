#include "models/patterns/timeline/Entry.h"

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

Entry Entry::parse(const QByteArray& stored, Form form)
{
    if (form != Form::Json)
        return {.stored = stored, .isSound = true, .tid = form == Form::Id ? std::optional(stored) : std::nullopt};
    const std::optional<Fields> fields = fieldsOfJson(stored);
    if (!fields)
        return {stored};
    Entry entry{.stored = stored, .isSound = true, .tid = valueCalled(*fields, "tid id")};
    entry.take(*fields);
    if (const qint64 seconds = fields->value("time").toLongLong(); !entry.time && seconds > 0)
        entry.time = seconds;
    return entry;
}

void Entry::take(const Fields& fields)
{
    uid = valueCalled(fields, authorFields);
    text = valueCalled(fields, textFields);
    if (const std::optional<qint64> seconds = secondsIn(valueCalled(fields, timeFields).value_or("")))
        time = seconds;
}

QByteArray Entry::encode(const QByteArray& tid, const QByteArray& uid, const QByteArray& text, qint64 time)
{
    return toCompactJson(
        QJsonObject{{"tid", lab::toJson(tid)}, {"uid", lab::toJson(uid)}, {"meta", lab::toJson(text)}, {"time", time}});
}

} // namespace lab::timeline
