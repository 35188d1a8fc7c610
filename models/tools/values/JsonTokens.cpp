#include "models/tools/values/JsonTokens.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/tools/values/Limits.h"

#include <cctype>

namespace lab::values {
namespace {

class JsonScanner {
public:
    explicit JsonScanner(const QByteArray& json) : m_json(json), m_position(json.startsWith("\xef\xbb\xbf") ? 3 : 0) {}

    std::vector<JsonToken> scan()
    {
        bool wantsValue = true;
        while (wantsValue || !m_closers.isEmpty())
            wantsValue = wantsValue ? takeValue() : takeSequel();
        if (skipSpace(); m_position < m_json.size())
            complain(Tr::tr("the end"));
        return std::move(m_tokens);
    }

private:
    using Kind = JsonToken::Kind;

    char next() const { return m_position < m_json.size() ? m_json[m_position] : '\0'; }

    bool skip(QByteArrayView anyOf)
    {
        const bool found = std::find(anyOf.begin(), anyOf.end(), next()) != anyOf.end();
        m_position += found ? 1 : 0;
        return found;
    }

    void skipSpace()
    {
        while (skip(" \n\r\t")) {
        }
    }

    void note(qsizetype start, Kind kind)
    {
        m_tokens.push_back(
            {QByteArrayView(m_json).sliced(start, m_position - start), kind, static_cast<int>(m_closers.size())});
    }

    bool take(char mark, Kind kind)
    {
        skipSpace();
        if (next() != mark)
            return false;
        if (kind == Kind::Close)
            m_closers.chop(1);
        note(m_position++, kind);
        return true;
    }

    /// Takes a value or an opening bracket. Like takeSequel(), it returns whether a value must follow.
    bool takeValue()
    {
        if (take('{', Kind::Open) || take('[', Kind::Open)) {
            m_closers += m_json[m_position - 1] == '{' ? '}' : ']';
            requireShallow(m_closers.size());
            if (take(m_closers.back(), Kind::Close))
                return false;
            takeNameIfDue();
            return true;
        }
        const qsizetype start = m_position;
        if (next() == '"')
            skipString();
        else if (!skipWord())
            skipNumber();
        note(start, Kind::Value);
        return false;
    }

    bool takeSequel()
    {
        if (take(m_closers.back(), Kind::Close))
            return false;
        if (!take(',', Kind::Comma))
            complain(Tr::tr("a comma or %1").arg(QLatin1Char(m_closers.back())));
        takeNameIfDue();
        return true;
    }

    void takeNameIfDue()
    {
        if (m_closers.back() != '}')
            return;
        skipSpace();
        const qsizetype start = m_position;
        if (next() != '"')
            complain(Tr::tr("a name in double quotes"));
        skipString();
        note(start, Kind::Value);
        if (!take(':', Kind::Colon))
            complain(Tr::tr("a colon"));
    }

    void skipString()
    {
        ++m_position;
        while (!skip("\"")) {
            if (static_cast<uchar>(next()) < 0x20)
                complain(Tr::tr("a closing quote"));
            if (m_json[m_position++] != '\\' || skip("\"\\/bfnrt"))
                continue;
            bool isEscape = skip("u");
            for (int digit = 0; digit < 4; ++digit)
                isEscape = isEscape && skip("0123456789abcdefABCDEF");
            if (!isEscape)
                complain(Tr::tr("an escape such as \\n or \\u00e9"));
        }
    }

    /// Skips a literal. NaN and the infinities are not JSON, but Python writes them.
    bool skipWord()
    {
        for (const QByteArrayView word : {"true", "false", "null", "NaN", "Infinity", "-Infinity"}) {
            if (QByteArrayView(m_json).sliced(m_position).startsWith(word)) {
                m_position += word.size();
                return true;
            }
        }
        return false;
    }

    void skipDigits(const QString& expected)
    {
        const qsizetype start = m_position;
        while (std::isdigit(static_cast<uchar>(next())) != 0)
            ++m_position;
        if (m_position == start)
            complain(expected);
    }

    void skipNumber()
    {
        skip("-");
        if (!skip("0"))
            skipDigits(m_aValue);
        if (skip("."))
            skipDigits(m_aDigit);
        if (skip("eE")) {
            skip("+-");
            skipDigits(m_aDigit);
        }
    }

    [[noreturn]] void complain(const QString& expected) const
    {
        const QByteArray before = m_json.left(m_position);
        const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
        refuse(Tr::tr("This is not JSON: line %1, column %2 should have %3.")
                   .arg(QString::number(before.count('\n') + 1), QString::number(column), expected));
    }

    const QByteArray& m_json;
    qsizetype m_position;
    QByteArray m_closers;
    std::vector<JsonToken> m_tokens;
    QString m_aValue = Tr::tr("a value");
    QString m_aDigit = Tr::tr("a digit");
};

} // namespace

std::vector<JsonToken> jsonTokens(const QByteArray& json)
{
    if (!isUtf8(json))
        refuse(Tr::tr("This is not JSON: it is not UTF-8 text."));
    return JsonScanner(json).scan();
}

void requireShallow(qsizetype depth)
{
    if (depth > mostNesting)
        refuse(Tr::tr("This is nested more than %1 levels deep, which is the limit.").arg(mostNesting));
}

void startLine(QByteArray& text, qsizetype depth)
{
    if (text.size() > mostLaidOutBytes)
        refuse(
            Tr::tr("Laid out, this would be more than %1 MB of text, which is the limit.").arg(mostLaidOutBytes >> 20));
    text.append('\n').append(2 * depth, ' ');
}

} // namespace lab::values
