#include "models/tools/paste/Placeholders.h"

#include "models/tools/paste/Letters.h"

namespace lab::paste {
namespace {

/// Returns whether bracketed text is an expression, unlike `(555)` or `(draft)`, which may well be data.
bool isExpression(QByteArrayView inside)
{
    const auto has = [&](auto test) { return std::any_of(inside.begin(), inside.end(), test); };
    const auto isHump = [](char one, char next) { return isLower(one) && isUpper(next); };
    const bool hasName = has([](uchar byte) { return isLatin(byte) || byte >= 0x80; });
    const bool hasOperator = has([](uchar byte) { return isOneOf(byte, U"+-*/%"); });
    return (hasOperator && (hasName || inside.contains(' ') || inside.contains('*')))
           || (hasName && inside.contains(' '))
           || std::adjacent_find(inside.begin(), inside.end(), isHump) != inside.end();
}

/// The end of `name(…)` or `a.b(…).c(…)`, or `start`.
qsizetype afterCalls(QByteArrayView step, qsizetype start, BracketMatcher& brackets)
{
    qsizetype end = start;
    do {
        const qsizetype opening = afterAll(step, end, [](char32_t code) { return isInName(code) || code == '.'; });
        const qsizetype size = letterAt(step, opening).code == '(' ? brackets.groupSize(step, opening) : 0;
        if (size == 0)
            break;
        end = opening + size;
    } while (letterAt(step, end).code == '.');
    return end;
}

/// Passes `/1000` and ` + 60`, but not ` -1`, which is the next argument.
qsizetype afterArithmetic(QByteArrayView step, qsizetype end)
{
    while (true) {
        const qsizetype sign = end + (letterAt(step, end).code == ' ' ? 1 : 0);
        if (!isOneOf(letterAt(step, sign).code, U"+-*/%"))
            return end;
        const bool spaced = letterAt(step, sign + 1).code == ' ';
        const qsizetype operand = sign + (spaced ? 2 : 1);
        if (spaced != (sign > end) || !isDigit(letterAt(step, operand).code))
            return end;
        end = afterAll(step, operand, isDigit);
    }
}

} // namespace

qsizetype BracketMatcher::groupSize(QByteArrayView step, qsizetype start)
{
    const qsizetype mostBytes = 8 * step.size() + 1000;
    const char opening = step[start];
    const char closing = ")]}"[QByteArrayView("([{").indexOf(opening)];
    qsizetype depth = 0;
    bool quoted = false;
    for (qsizetype position = start; position < step.size() && ++m_bytesSeen < mostBytes; ++position) {
        const char byte = step[position];
        if (byte == '"')
            quoted = !quoted;
        else if (quoted)
            position += byte == '\\' ? 1 : 0;
        else if (byte == '#' && step[position - 1] == ' ')
            break;
        else if (byte == opening)
            ++depth;
        else if (byte == closing && --depth == 0)
            return position + 1 - start;
    }
    return 0;
}

qsizetype namedPlaceholderSize(QByteArrayView text)
{
    const bool angled = text.startsWith('<');
    if (!angled && !text.startsWith("${"))
        return 0;
    const qsizetype start = angled ? 1 : 2;
    const qsizetype end =
        afterAll(text, start, [](char32_t code) { return isInName(code) || code >= 0x80 || isOneOf(code, U" -.:|"); });
    const char32_t first = letterAt(text, start).code;
    const bool isName = (isLatin(first) || first == '_' || QChar::isLetter(first)) && text[end - 1] != ' ';
    return isName && text.sliced(end).startsWith(angled ? '>' : '}') ? end + 1 : 0;
}

qsizetype expressionSize(QByteArrayView step, qsizetype start, BracketMatcher& brackets)
{
    qsizetype end = start;
    if (step[start] == '(') {
        const qsizetype size = brackets.groupSize(step, start);
        end += size > 0 && isExpression(step.sliced(start + 1, size - 2)) ? size : 0;
    } else if (isLatin(letterAt(step, start).code)) {
        end = afterCalls(step, start, brackets);
    }
    if (end == start || step.sliced(start, end - start).contains('\n'))
        return 0;
    end = afterArithmetic(step, end);
    const Letter next = letterAt(step, end);
    return next.size == 0 || afterSpace(step, end) > end || isOneOf(next.code, U":;；}]") ? end - start : 0;
}

} // namespace lab::paste
