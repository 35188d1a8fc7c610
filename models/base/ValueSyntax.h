#pragma once

#include "models/base/Failure.h"
#include "models/base/Score.h"
#include "models/base/Time.h"

namespace lab {

/// How a type is written in a script: `hint` for help, `parse`, which refuses bad text, and its inverse `format`.
template <class T>
struct ValueSyntax;

template <>
struct ValueSyntax<QByteArray> {
    static constexpr const char* hint = "TEXT";
    static QByteArray parse(const QByteArray& text) { return text; }
    static QByteArray format(const QByteArray& value) { return value; }
};

template <>
struct ValueSyntax<bool> {
    static constexpr const char* hint = "yes|no";
    static bool parse(const QByteArray& text);
    static QByteArray format(bool value) { return value ? "yes" : "no"; }
};

/// A count or an offset: never negative, and small enough to add two of them.
template <>
struct ValueSyntax<qint64> {
    static constexpr const char* hint = "NUMBER";
    static qint64 parse(const QByteArray& text);
    static QByteArray format(qint64 value) { return QByteArray::number(value); }
};

template <>
struct ValueSyntax<Score> {
    static constexpr const char* hint = "SCORE";
    static Score parse(const QByteArray& text) { return Score::parse(text); }
    static QByteArray format(const Score& value) { return value.toBytes(); }
};

template <>
struct ValueSyntax<QDate> {
    static constexpr const char* hint = "YYYY-MM-DD";
    static QDate parse(const QByteArray& text);
    static QByteArray format(QDate value) { return value.toString(Qt::ISODate).toLatin1(); }
};

template <>
struct ValueSyntax<Month> {
    static constexpr const char* hint = "YYYY-MM";
    static Month parse(const QByteArray& text);
    static QByteArray format(Month value) { return ValueSyntax<QDate>::format(value.first).left(7); }
};

template <>
struct ValueSyntax<Instant> {
    static constexpr const char* hint = "UNIX-SECONDS";
    static Instant parse(const QByteArray& text);
    static QByteArray format(Instant value) { return toSeconds(value); }
};

/// Returns the index of `text` among `options`, and refuses any other text.
qsizetype parseChoice(const QByteArray& text, const QByteArrayList& options);

/// The base of an enum's ValueSyntax, whose `hint` lists the names in order with bars between.
template <class Enum>
struct ChoiceSyntax {
    static QByteArrayList names() { return QByteArray(ValueSyntax<Enum>::hint).split('|'); }
    static Enum parse(const QByteArray& text) { return static_cast<Enum>(parseChoice(text, names())); }
    static QByteArray format(Enum value) { return names()[static_cast<qsizetype>(value)]; }
};

/// Refuses a parameter's value outside of these bounds.
void requireWithin(const char* parameter, qint64 value, qint64 least, qint64 most);

/// Runs `parse`, and puts `name` before the message if it refuses.
template <class Parse>
auto withNameInErrors(const QByteArray& name, Parse parse)
{
    try {
        return parse();
    } catch (const Failure& failure) {
        refuse(QString::fromUtf8(name) + ": " + failure.message());
    }
}

template <class T>
T parseNamed(const QByteArray& name, const QByteArray& text)
{
    return withNameInErrors(name, [&] { return ValueSyntax<T>::parse(text); });
}

} // namespace lab
