#include "models/tools/paste/Quotes.h"

#include "models/base/Bytes.h"
#include "models/tools/paste/Letters.h"

namespace lab::paste {
namespace {

bool mayFollowClosingQuote(QByteArrayView text, qsizetype position)
{
    const Letter next = letterAt(text, position);
    if (next.size == 0 || afterSpace(text, position) > position)
        return true;
    const Letter further = letterAt(text, position + next.size);
    return isOneOf(next.code, U";；#＃") && (further.size == 0 || isSpace(further.code) || isChinese(further.code));
}

std::optional<qsizetype> closingQuote(QByteArrayView text)
{
    const Letter opening = letterAt(text);
    const char kind = straightQuote(opening.code);
    const bool straight = opening.size == 1;
    // Tutorials often leave the quotes within "{"a":"b"}" unescaped.
    const bool holdsJson = text.startsWith("\"{\"") || text.startsWith("\"[\"") || text.startsWith("\"[{\"");
    std::optional<qsizetype> mismatched;
    for (qsizetype position = opening.size, size = 0; position < text.size(); position += size) {
        const Letter letter = letterAt(text, position);
        const char32_t next = letterAt(text, position + 1).code;
        size = letter.code == '\\' && (next == '\'' || (kind == '"' && isOneOf(next, U"\"\\"))) ? 2 : letter.size;
        const char quote = straightQuote(letter.code);
        if (quote == 0 || (straight && quote != kind))
            continue;
        const bool alike = (letter.size == 1) == straight;
        const bool closes = mayFollowClosingQuote(text, position + size);
        if (closes && alike && quote == kind)
            return position;
        if (closes)
            mismatched = mismatched.value_or(position);
        else if (alike && (mismatched || (straight && !holdsJson)))
            break;
    }
    return mismatched;
}

/// Keeps the escapes that are there, and adds those that are missing.
QByteArray inDoubleQuotes(QByteArrayView inside)
{
    QByteArray written = "\"";
    bool escaped = false;
    for (const char byte : inside) {
        if (!escaped && (byte == '"' || byte == '\n'))
            written += '\\';
        written += byte == '\n' ? 'n' : byte;
        escaped = !escaped && byte == '\\';
    }
    return written + (escaped ? "\\\"" : "\"");
}

} // namespace

std::optional<Quoted> readQuoted(QByteArrayView text)
{
    const std::optional<qsizetype> closing = closingQuote(text);
    if (!closing)
        return std::nullopt;
    const Letter opening = letterAt(text);
    const qsizetype size = *closing + letterAt(text, *closing).size;
    QByteArray inside = text.sliced(opening.size, *closing - opening.size).toByteArray();
    inside.replace("\\\n", "");
    if (straightQuote(opening.code) == '"')
        return Quoted{size, inDoubleQuotes(inside)};
    if (opening.size == 1 && !inside.contains('\n') && !inside.endsWith('\\'))
        return Quoted{size, '\'' + inside + '\''};
    return Quoted{size, toQuoted(inside.replace("\\'", "'")).toUtf8()};
}

QByteArray withStraightQuotes(QByteArrayView text)
{
    if (text.contains('"'))
        return text.toByteArray();
    QByteArray straight;
    for (Letter letter = letterAt(text); letter.size > 0; letter = letterAt(text)) {
        straight += straightQuote(letter.code) == '"' ? QByteArrayView("\"") : text.first(letter.size);
        text = text.sliced(letter.size);
    }
    return straight;
}

} // namespace lab::paste
