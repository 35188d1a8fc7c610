#include "models/tools/paste/Letters.h"

#include <bit>

namespace lab::paste {

Letter letterAt(QByteArrayView text, qsizetype position)
{
    constexpr Letter invalid{0xfffd, 1};
    if (position >= text.size())
        return {};
    const auto lead = static_cast<uchar>(text[position]);
    if (lead < 0x80)
        return {lead, 1};
    const int size = std::countl_one(lead);
    if (size < 2 || size > 4 || position + size > text.size())
        return invalid;
    char32_t code = lead & (0x7fU >> size);
    for (const char byte : text.sliced(position + 1, size - 1)) {
        if ((byte & 0xc0) != 0x80)
            return invalid;
        code = code << 6 | (byte & 0x3f);
    }
    return code < 0x80 ? invalid : Letter{code, size};
}

bool isChinese(char32_t code)
{
    return code >= 0x3400 && code <= 0x9fff;
}

bool isSpace(char32_t code)
{
    if (code < 0x80)
        return code == ' ' || code == '\t' || code == '\r' || code == '\n';
    return QChar::category(code) == QChar::Separator_Space;
}

bool isInvisible(char32_t code)
{
    return code >= 0x80 && isOneOf(code, U"\u00ad\u200b\u200e\u200f\u2060\ufeff");
}

char straightQuote(char32_t code)
{
    if (code < 0x80)
        return code == '"' || code == '\'' ? static_cast<char>(code) : '\0';
    if (isOneOf(code, U"“”„‟＂″"))
        return '"';
    return isOneOf(code, U"‘’‚＇′") ? '\'' : '\0';
}

qsizetype afterSpace(QByteArrayView text, qsizetype position)
{
    for (Letter next = letterAt(text, position); isSpace(next.code) || isInvisible(next.code);
         next = letterAt(text, position))
        position += next.size;
    return position;
}

qsizetype afterAll(QByteArrayView text, qsizetype position, bool (*test)(char32_t))
{
    while (position < text.size() && test(static_cast<uchar>(text[position])))
        ++position;
    return position;
}

QByteArrayView withoutIndent(QByteArrayView text)
{
    return text.sliced(afterSpace(text));
}

QByteArrayView firstWord(QByteArrayView text)
{
    qsizetype end = 0;
    for (Letter next = letterAt(text); next.size > 0 && !isSpace(next.code); next = letterAt(text, end))
        end += next.size;
    return text.first(end);
}

QByteArray leadingName(QByteArrayView text)
{
    if (!isLatin(letterAt(text).code))
        return {};
    const qsizetype end = afterAll(text, 0, [](char32_t code) { return isInName(code) || code == '.' || code == '-'; });
    const Letter next = letterAt(text, end);
    const bool startsRemark = isOneOf(next.code, U"#＃") && isChinese(letterAt(text, end + next.size).code);
    const bool ends = next.size == 0 || startsRemark || afterSpace(text, end) > end || isOneOf(next.code, U";；");
    return ends && text[end - 1] != '.' ? text.first(end).toByteArray() : QByteArray();
}

QSet<QByteArray> wordSet(const QByteArray& words)
{
    const QByteArrayList list = words.split(' ');
    return {list.begin(), list.end()};
}

} // namespace lab::paste
