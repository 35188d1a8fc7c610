#pragma once

#include <QByteArray>

#include <algorithm>

namespace lab::heuristics {

/// What a name or a value looks like.

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Printable ASCII that is no letter or digit. A plus is part of a phone number.
constexpr bool isSeparator(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '+' && !isLetter(byte) && !isDigit(byte);
}

/// Digits alone.
bool isNumber(const QByteArray& text);
/// As INCR would have written it.
bool isInteger(const QByteArray& text);
/// Letters and digits in no order that a person would choose.
bool isJumble(QByteArrayView text);
/// Long and random enough not to be guessed.
bool isToken(const QByteArray& text);
bool isHexToken(const QByteArray& text);
/// A number, a token, or a word with a number in it.
bool isId(const QByteArray& text);
bool isIpAddress(const QByteArray& text);
bool isPhoneOrEmail(const QByteArray& text);
/// These three go by the start of a value.
bool isJson(const QByteArray& bytes);
/// JSON, markup, or what Java, PHP, Python, Ruby or gzip write.
bool isSerialised(const QByteArray& bytes);
bool isBitmap(const QByteArray& bytes);

/// How many of the items pass the test, from 0 to 1; 0 if there are none.
template <class Items, class Test>
double shareOf(const Items& items, Test test)
{
    return items.empty() ? 0
                         : static_cast<double>(std::count_if(items.begin(), items.end(), test))
                               / static_cast<double>(items.size());
}

/// Real data has its strays, and the doctor is there to find them.
constexpr double most = 0.75;

} // namespace lab::heuristics
