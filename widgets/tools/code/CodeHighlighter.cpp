#include "widgets/tools/code/CodeHighlighter.h"

#include "widgets/theme/Theme.h"

#include <QRegularExpression>

namespace lab::recipes {

namespace {

/// The groups of tokensOf(), in their order.
enum CodeToken { Comment = 1, LongTextStart, Quoted, Keyword, Call, Number };

/// The states of a block that ends inside a comment or a text of several lines.
enum OpenText { InWrongComment, InTripleQuotes, InBackticks, InHeredoc };

/// The theme's green is for signs, and has too little contrast for text.
QColor quotedColor(const Colors& colors)
{
    return blend(colors.good, colors.text, 0.2);
}

QRegularExpression tokensWith(const QString& comment, const QString& longTextStart, QString keywords)
{
    return QRegularExpression(QString(R"re((%1)|(%2)|(\b[fb]"(?:\\.|[^"\\])*"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|)re"
                                      R"re(((?<![\w$.>])(?:%3)\b)|(\b\w+(?=\())|(\b\d[\d_.]*))re")
                                  .arg(comment, longTextStart, keywords.replace(u' ', u'|')));
}

const QRegularExpression& tokensOf(CodeLanguage language)
{
    static const QString slashes = R"(//.*|/\*.*?\*/)";
    static const std::array all{
        tokensWith(
            "#.*", "\"\"\"",
            "and as break class continue def elif else except False finally for from if import in is lambda None "
            "not or pass raise return True try while with yield"),
        tokensWith(slashes, "`",
                   "async await break catch const continue do else false finally for function if in instanceof let new "
                   "null of return throw true try undefined while"),
        tokensWith(slashes, "<<<.*",
                   "<\\?php as break catch const continue declare do echo else elseif false finally fn for foreach "
                   "function if new null return throw true try use while")};
    return all.at(static_cast<size_t>(language));
}

} // namespace

void CodeHighlighter::highlightBlock(const QString& line)
{
    const Theme theme(nullptr);
    const Colors& colors = theme.colors();
    const std::array byToken{colors.muted,      quotedColor(colors), quotedColor(colors), theme.color(KeyType::List),
                             colors.accentText, colors.warning};
    setCurrentBlockState(-1);
    qsizetype position = previousBlockState() > InWrongComment ? paintLongText(line, 0, 0, previousBlockState()) : 0;
    while (true) {
        const QRegularExpressionMatch match = tokensOf(m_language).match(line, position);
        if (!match.hasMatch())
            return;
        const int token = match.lastCapturedIndex();
        if (token == LongTextStart) {
            position = paintLongText(line, match.capturedStart(), match.capturedEnd(),
                                     InTripleQuotes + static_cast<int>(m_language));
            continue;
        }
        QTextCharFormat format;
        format.setForeground(byToken.at(static_cast<size_t>(token - Comment)));
        if (token == Comment
            && (match.captured().section(u' ', 1).startsWith("Wrong") || previousBlockState() == InWrongComment)) {
            format.setForeground(colors.danger);
            format.setBackground(colors.dangerSoft);
            setCurrentBlockState(InWrongComment);
        }
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
        position = match.capturedEnd();
    }
}

qsizetype CodeHighlighter::paintLongText(const QString& line, qsizetype start, qsizetype searchFrom, int kind)
{
    static const std::array closings{QRegularExpression("\"\"\""), QRegularExpression("`"),
                                     QRegularExpression(R"(^\s*[A-Z]+(?=[;,)]|$))")};
    const QRegularExpressionMatch closing =
        closings.at(static_cast<size_t>(kind - InTripleQuotes)).match(line, searchFrom);
    const qsizetype end = closing.hasMatch() ? closing.capturedEnd() : line.size();
    setFormat(static_cast<int>(start), static_cast<int>(end - start), quotedColor(Theme(nullptr).colors()));
    setCurrentBlockState(closing.hasMatch() ? -1 : kind);
    return end;
}

} // namespace lab::recipes
