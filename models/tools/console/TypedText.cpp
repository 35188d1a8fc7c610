#include "models/tools/console/TypedText.h"

namespace lab::console {
namespace {

bool separatesWords(QChar letter)
{
    return letter == u' ' || letter == u'\t' || letter == u'\r' || letter == u'\n';
}

TypedWord scanWord(const QString& text, qsizetype start)
{
    TypedWord word;
    QChar quote;
    qsizetype position = start;
    for (; position < text.size() && (word.isOpen || !separatesWords(text[position])); ++position) {
        const QChar letter = text[position];
        if (!word.isOpen && (letter == u'"' || letter == u'\'')) {
            quote = letter;
            word.isQuoted = true;
            word.isOpen = true;
        } else if (word.isOpen && letter == quote) {
            word.isOpen = false;
        } else if (word.isOpen && letter == u'\\' && position + 1 < text.size()
                   && (quote == u'"' || text[position + 1] == u'\'')) {
            ++position;
        }
    }
    word.span = {start, position};
    return word;
}

TypedStep scanStep(const QString& text, qsizetype start)
{
    TypedStep step;
    bool isComment = false;
    qsizetype position = start;
    while (position < text.size() && text[position] != u'\n') {
        isComment = isComment || (step.words.isEmpty() && text[position] == u'#');
        if (isComment || separatesWords(text[position])) {
            ++position;
        } else {
            step.words << scanWord(text, position);
            position = step.words.last().span.end;
        }
    }
    step.span = {start, position};
    return step;
}

} // namespace

QList<TypedStep> scanSteps(const QString& text)
{
    QList<TypedStep> steps{scanStep(text, 0)};
    while (steps.last().span.end < text.size())
        steps << scanStep(text, steps.last().span.end + 1);
    return steps;
}

QStringList splitSteps(const QString& text)
{
    QStringList lines;
    for (const TypedStep& step : scanSteps(text)) {
        if (!step.words.isEmpty())
            lines << Span{step.words.first().span.start, step.words.last().span.end}.of(text);
    }
    return lines;
}

Caret caretAt(const QString& text, qsizetype position)
{
    TypedStep step = scanStep(text, 0);
    while (step.span.end < std::min(position, text.size()))
        step = scanStep(text, step.span.end + 1);

    Caret caret;
    caret.word.span = {position, position};
    caret.isInComment = step.words.isEmpty() && step.span.of(text).contains(u'#');
    for (const TypedWord& word : std::as_const(step.words)) {
        if (word.span.end < position)
            caret.before << word.span.of(text);
        else if (word.span.start <= position)
            caret.word = word;
    }
    caret.prefix = Span{caret.word.span.start, position}.of(text);
    caret.isInQuotes = scanWord(caret.prefix, 0).isOpen;
    return caret;
}

bool isScript(const QStringList& before)
{
    static const QStringList heads{"EVAL", "EVAL_RO", "SCRIPT LOAD", "FUNCTION LOAD", "FUNCTION LOAD REPLACE"};
    return before.size() <= 3 && heads.contains(before.join(u' '), Qt::CaseInsensitive);
}

} // namespace lab::console
