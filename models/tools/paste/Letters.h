#pragma once

#include <QByteArray>
#include <QSet>

/// These functions read pasted bytes as letters, with the kinds of space and quote that web pages use.
namespace lab::paste {

struct Letter {
    char32_t code = 0;
    qsizetype size = 0; ///< The number of bytes in UTF-8.
};

/// Decodes the letter at `position`. A byte that is not UTF-8 is U+FFFD. Beyond the end, the code and the size are 0.
Letter letterAt(QByteArrayView text, qsizetype position = 0);

inline bool isOneOf(char32_t code, std::u32string_view codes)
{
    return std::find(codes.begin(), codes.end(), code) != codes.end();
}

inline bool isDigit(char32_t code)
{
    return code >= '0' && code <= '9';
}

inline bool isLower(char32_t code)
{
    return code >= 'a' && code <= 'z';
}

inline bool isUpper(char32_t code)
{
    return code >= 'A' && code <= 'Z';
}

inline bool isLatin(char32_t code)
{
    return isLower(code) || isUpper(code);
}

inline bool isInName(char32_t code)
{
    return isLatin(code) || isDigit(code) || code == '_';
}

bool isChinese(char32_t code);
bool isSpace(char32_t code);
/// Returns whether the letter has no width. Joiners do not count, as emoji and several scripts need them.
bool isInvisible(char32_t code);
/// Returns the straight quote that a letter is or stands for, or 0.
char straightQuote(char32_t code);

/// Returns the position of the first letter from `position` on that is neither a space nor invisible.
qsizetype afterSpace(QByteArrayView text, qsizetype position = 0);
/// Returns the position of the first byte from `position` on that fails the test.
qsizetype afterAll(QByteArrayView text, qsizetype position, bool (*test)(char32_t));
QByteArrayView withoutIndent(QByteArrayView text);
QByteArrayView firstWord(QByteArrayView text);
/// Returns the Latin name at the start, such as `JSON.SET`, if a space, `;`, `#` with Chinese or nothing follows it.
QByteArray leadingName(QByteArrayView text);

/// Returns the set of the words, which are separated by single spaces.
QSet<QByteArray> wordSet(const QByteArray& words);

} // namespace lab::paste
