#pragma once

#include "models/base/ValueSyntax.h"
#include "models/redis/protocol/Reply.h"

#include <QJsonArray>
#include <QJsonObject>

/// Turns the results of actions into the JSON that scripts see. A result struct lists its fields with
/// LAB_RESULT_FIELDS. One whose JSON has another form than its members has a toJson() in its own namespace.
namespace lab {

/// Returns a string, or `{"base64": …}` if the bytes are not UTF-8.
QJsonValue toJson(const QByteArray& bytes);
/// Reads bytes that toJson() wrote. Null or a missing value gives nothing, and any other value gives its JSON text.
std::optional<QByteArray> bytesFromJson(const QJsonValue& value);
/// Converts a reply, keeping its nesting. Integers become strings, and nil becomes null.
QJsonValue toJson(const Reply& reply);

/// Pairs values with their names, which are the text of a LAB_RESULT_FIELDS list.
QJsonValue namedFields(const char* names, std::initializer_list<QJsonValue> values);

/// Converts the common kinds of value. A score, a date or an enum is the string that a script would write for it.
template <class T>
QJsonValue toJson(const T& value)
{
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (requires { ValueSyntax<T>::format(value); }) {
        return toJson(ValueSyntax<T>::format(value));
    } else if constexpr (requires { value.begin(); }) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(toJson(item));
        return array;
    } else {
        return value.visitResultFields(
            [](const char* names, const auto&... fields) { return namedFields(names, {toJson(fields)...}); });
    }
}

/// A result that has a single field, such as `Count{"keys", 3}`.
template <class T>
struct OneField {
    const char* name;
    T value;
};
using Count = OneField<qint64>;
using Flag = OneField<bool>;
using Names = OneField<QByteArrayList>;

template <class T>
QJsonValue toJson(const OneField<T>& result)
{
    return QJsonObject{{result.name, toJson(result.value)}};
}

/// Returns the value's JSON text on one line.
QByteArray toCompactJson(const QJsonValue& value);

/// Returns an action's result as indented lines for people.
QStringList toReadableLines(const QJsonObject& result);

} // namespace lab
