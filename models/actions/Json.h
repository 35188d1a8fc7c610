#pragma once

#include "models/actions/Score.h"
#include "models/redis/Reply.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// Results at the script edge. A pattern adds a toJson() for each of its result structs.
namespace lab {

/// A string, or `{"base64": …}` if the bytes are not UTF-8.
QJsonValue toJson(const QByteArray& bytes);
/// The inverse of that. Any other value is given as JSON; null or a missing one as nothing.
std::optional<QByteArray> bytesFromJson(const QJsonValue& value);

/// A string, so that no digit is lost.
QJsonValue toJson(const Score& score);
/// `2021-01-06`
inline QJsonValue toJson(QDate date)
{
    return date.toString(Qt::ISODate);
}
/// As sent, with integers as strings and nil as null.
QJsonValue toJson(const Reply& reply);

template <class T>
QJsonValue toJson(const std::optional<T>& value)
{
    if constexpr (std::is_arithmetic_v<T>)
        return value ? QJsonValue(*value) : QJsonValue();
    else
        return value ? toJson(*value) : QJsonValue();
}

template <class Sequence>
QJsonArray toJsonArray(const Sequence& items)
{
    QJsonArray array;
    for (const auto& item : items) {
        if constexpr (std::is_arithmetic_v<typename Sequence::value_type>)
            array.append(item);
        else
            array.append(toJson(item));
    }
    return array;
}

/// A result that is one list of names.
struct Names {
    const char* field;
    QByteArrayList names;
};

QJsonValue toJson(const Names& result);

/// A result that is one count.
struct Count {
    const char* field;
    qint64 count;
};

QJsonValue toJson(const Count& result);

/// A result that is one yes or no.
struct Flag {
    const char* field;
    bool value;
};

QJsonValue toJson(const Flag& result);

/// On one line.
QByteArray toCompactJson(const QJsonValue& value);

/// An action's result as indented lines for people.
QStringList toReadableLines(const QJsonObject& result);

} // namespace lab
