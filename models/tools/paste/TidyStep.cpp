#include "models/tools/paste/TidyStep.h"

#include "models/base/Bytes.h"
#include "models/base/SplitWords.h"
#include "models/tools/paste/Brackets.h"
#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"
#include "models/tools/paste/Placeholders.h"
#include "models/tools/paste/Quotes.h"
#include "models/tools/paste/Remarks.h"

namespace lab::paste {
namespace {

/// The size of the sign with which a comment or a noted result starts, or 0.
qsizetype commentSignSize(QByteArrayView text)
{
    for (const QByteArrayView sign : {"#", "＃", "//"}) {
        if (text.startsWith(sign))
            return sign.size();
    }
    for (const QByteArrayView sign : {"--", "=>", "->", "→"}) {
        if (!text.startsWith(sign))
            continue;
        const char32_t next = letterAt(text, sign.size()).code;
        return isSpace(next) || isChinese(next) ? sign.size() : 0;
    }
    return 0;
}

class StepTidier {
public:
    StepTidier(QByteArrayView pasted, bool inShell)
        : m_pasted(pasted), m_name(capitals(leadingName(pasted))), m_inShell(inShell),
          m_anglesAreData(m_name == "LAYOUT.SET" || pasted.contains("</"))
    {}

    TidyStep read()
    {
        qsizetype previousEnd = 0;
        while (findWord()) {
            const QByteArrayView gap = m_pasted.sliced(previousEnd, m_position - previousEnd);
            const bool plain = !gap.isEmpty() && gap.count(' ') + gap.count('\t') == gap.size();
            if (!m_step.words.isEmpty())
                m_step.text += plain ? gap : QByteArrayView(" ");
            readWord();
            previousEnd = m_position;
        }
        noteWhatIsLeft();
        return std::move(m_step);
    }

    bool endedInQuotes() const { return m_broken; }

private:
    QByteArrayView rest() const { return m_pasted.sliced(m_position); }
    char32_t peek(qsizetype ahead = 0) const { return letterAt(m_pasted, m_position + ahead).code; }

    /// Nothing is taken off a step without a note, except a plain comment and what the command has no room for.
    void noteWhatIsLeft()
    {
        QByteArrayView left = rest().trimmed();
        if (const Letter letter = letterAt(left); isOneOf(letter.code, U";；"))
            left = withoutIndent(left.sliced(letter.size));
        if (left.isEmpty() || m_step.words.isEmpty())
            return;
        const qsizetype sign = commentSignSize(left);
        const bool isSpaced = sign == left.size() || isSpace(letterAt(left, sign).code);
        const bool isComment =
            sign > 0 && (hasAllFixedArguments(m_step.words) || (isSpaced && isOneOf(letterAt(left).code, U"#＃/")));
        if (!isComment)
            m_step.leftOut << left.toByteArray();
    }

    /// Returns whether no more than a semicolon and a comment are left.
    bool endsStepAt(qsizetype position) const
    {
        position = afterSpace(m_pasted, position);
        if (const Letter letter = letterAt(m_pasted, position); isOneOf(letter.code, U";；"))
            position = afterSpace(m_pasted, position + letter.size);
        return position == m_pasted.size() || commentSignSize(m_pasted.sliced(position)) > 0;
    }

    bool endsWordAt(qsizetype position) const
    {
        const Letter letter = letterAt(m_pasted, position);
        return letter.size == 0 || isSpace(letter.code) || position == m_optionEnd
               || (isOneOf(letter.code, U";；") && endsStepAt(position));
    }

    /// A sign is data where the command needs one more argument, or gives it a meaning.
    bool atComment()
    {
        const qsizetype sign = commentSignSize(rest());
        if (sign == 0 || m_step.words.isEmpty())
            return sign > 0;
        const QByteArray previous = m_step.words.last().toUpper();
        const bool alone = endsWordAt(m_position + sign);
        if (m_name.startsWith("SORT") && previous == "GET")
            return false;
        if (m_name.startsWith("BITFIELD") && isOneOf(letterAt(previous).code, U"IU") && !alone)
            return false;
        if (lacksArgument(m_step.words)) {
            m_hasHashTags = peek() == '#';
            return alone && !endsStepAt(m_position + sign);
        }
        return alone || !m_hasHashTags || !(takesOnlyData(m_name) || m_name == "ZADD");
    }

    /// Returns whether a remark without a comment sign starts here.
    bool atRemark()
    {
        if (m_step.words.isEmpty())
            return false;
        const qsizetype size = bracketedRemarkSize(rest());
        const bool bracketed = size > 0 && endsStepAt(m_position + size) && !awaitsValue(m_step.words)
                               && !(m_hasBracketedData && takesOnlyData(m_name));
        if (!bracketed && !startsBareRemark(rest(), m_step.words)) {
            m_hasBracketedData = m_hasBracketedData || size > 0;
            return false;
        }
        const QByteArrayView remark = bracketed ? rest().first(size) : firstWord(rest());
        if (endsStepAt(m_position + remark.size()) && mayDescribeArgument(remark, m_step.words)) {
            m_step.doubtfulRemark = remark.toByteArray();
            return false;
        }
        if (!bracketed || m_step.words.size() == 1)
            m_step.remark = rest().toByteArray().simplified().split(' ');
        return true;
    }

    /// Passes a group that is left out, or the opening bracket of an option.
    bool passBrackets()
    {
        if (peek() != '[' || m_step.words.isEmpty() || startsJson(rest()))
            return false;
        const qsizetype size = m_brackets.groupSize(m_pasted, m_position);
        if (size == 0 || !(endsWordAt(m_position + size) || peek(size) == '['))
            return false;
        const Bracketed meaning =
            meaningOfBrackets(rest().sliced(1, size - 2), m_step.words, endsStepAt(m_position + size));
        if (meaning == Bracketed::Option)
            m_optionEnd = m_position++ + size - 1;
        if (meaning == Bracketed::Usage) {
            m_step.leftOut << rest().first(size).toByteArray();
            m_position += size;
        }
        return meaning != Bracketed::Data;
    }

    bool findWord()
    {
        do {
            m_position = afterSpace(m_pasted, m_position);
            if (m_position == m_optionEnd)
                m_position = afterSpace(m_pasted, m_position + 1);
        } while (passBrackets());
        if (m_inShell && (isOneOf(peek(), U"|>") || rest().startsWith("&&") || rest().startsWith("2>")))
            return false;
        if (endsWordAt(m_position))
            return !rest().isEmpty() && lacksArgument(m_step.words);
        return !atComment() && !atRemark();
    }

    void readWord()
    {
        const qsizetype start = m_position;
        QByteArrayList pieces{QByteArray()};
        QByteArray quoted;
        do {
            const char before = m_position == start ? ' ' : m_pasted[m_position - 1];
            if (const std::optional<QByteArray> found = takeQuoted(before)) {
                quoted = *found;
                break;
            }
            if (!takePlaceholder(before, pieces) && !takeJson(before, pieces))
                takeLetter(before, pieces.last());
        } while (!endsWordAt(m_position));
        addWord(std::move(pieces), quoted);
    }

    /// A quoted part, as it is written in a script, can only be the end of a word.
    void addWord(QByteArrayList pieces, const QByteArray& quoted)
    {
        const bool needsQuotes = std::exchange(m_needsQuotes, false);
        QByteArray written = pieces.size() == 1 ? pieces.first() : pieces.join();
        const QByteArray quotedData =
            !quoted.isEmpty() && !m_broken && (needsQuotes || pieces.size() > 1) ? splitWords(quoted).value(0) : "";
        written = needsQuotes && !m_broken ? toWord(written + quotedData).toUtf8() : written + quoted;
        if (pieces.size() > 1 && !m_broken) {
            pieces.last() += quotedData;
            m_step.unfilledWords.push_back({m_step.text.size(), written.size(), std::move(pieces)});
        }
        m_step.starts << m_step.text.size();
        m_step.text += written;
        m_step.words << written;
    }

    /// Takes the text from an opening quote to the end of the word, or of the step if the quote is never closed.
    std::optional<QByteArray> takeQuoted(char before)
    {
        const Letter opening = letterAt(rest());
        const char quote = straightQuote(opening.code);
        if (quote == 0 || (opening.size > 1 && before != ' ' && before != '='))
            return std::nullopt;
        const bool escaped = before == '\\';
        if (const std::optional<Quoted> quoted = escaped ? std::nullopt : readQuoted(rest())) {
            m_position += quoted->size;
            return quoted->written;
        }
        if (escaped || (quote == '\'' && isLatin(before) && isLatin(peek(1)))) {
            m_needsQuotes = true;
            return std::nullopt;
        }
        const QByteArrayView inside = rest().sliced(opening.size);
        const bool holdsScript = m_name.startsWith("EVAL") || m_name == "SCRIPT" || m_name == "FUNCTION";
        if (m_step.awaited == 0 && (holdsScript || inside.startsWith('{') || inside.startsWith('[')))
            m_step.awaited = quote;
        m_broken = true;
        m_position = m_pasted.size();
        return quote + inside.toByteArray().replace('\n', ' ');
    }

    bool takePlaceholder(char before, QByteArrayList& pieces)
    {
        qsizetype size = peek() == '<' && m_anglesAreData ? 0 : namedPlaceholderSize(rest());
        if (before == ' ' && rest().startsWith(m_step.doubtfulRemark))
            size = std::max(size, m_step.doubtfulRemark.size());
        if (size == 0 && (m_inShell || isOneOf(before, U" :")) && !m_step.words.isEmpty() && peek() == '$'
            && isLatin(peek(1)))
            size = afterAll(rest(), 1, isInName);
        if (size == 0 && isOneOf(before, U" :=({") && !m_step.words.isEmpty())
            size = expressionSize(m_pasted, m_position, m_brackets);
        if (size > 0)
            pieces << rest().first(size).toByteArray() << QByteArray();
        m_position += size;
        return size > 0;
    }

    bool takeJson(char before, QByteArrayList& pieces)
    {
        if (!isOneOf(peek(), U"{[") || (before != ' ' && before != '='))
            return false;
        const qsizetype size = m_brackets.groupSize(m_pasted, m_position);
        if (size == 0) {
            if (m_step.awaited == 0 && startsJson(rest()) && !m_name.contains("RANGE"))
                m_step.awaited = peek() == '{' ? '}' : ']';
            return false;
        }
        if (!endsWordAt(m_position + size) || !startsJson(rest().first(size)))
            return false;
        const QByteArray json = withStraightQuotes(rest().first(size));
        bool quoted = false;
        for (qsizetype position = 0; position < json.size();) {
            const qsizetype name = quoted ? 0 : namedPlaceholderSize(QByteArrayView(json).sliced(position));
            const qsizetype taken = std::max<qsizetype>(name, json[position] == '\\' ? 2 : 1);
            if (name > 0)
                pieces << json.mid(position, taken) << QByteArray();
            else
                pieces.last() += json.mid(position, taken);
            quoted = quoted != (json[position] == '"');
            position += taken;
        }
        m_position += size;
        m_needsQuotes =
            m_needsQuotes || json.contains('"') || json.contains('\'') || json.contains(' ') || json.contains('\n');
        return true;
    }

    void takeLetter(char before, QByteArray& data)
    {
        const Letter letter = letterAt(rest());
        const bool isDash = letter.size > 1 && isOneOf(letter.code, U"–—−－‐‑") && isOneOf(before, U" (=");
        const QByteArrayView after = rest().sliced(letter.size);
        if (isDash
            && (isDigit(letterAt(after).code) || after.startsWith("inf")
                || (m_name.contains("RANGE") && endsWordAt(m_position + letter.size))))
            data += '-';
        else if (!isInvisible(letter.code))
            data += rest().first(letter.size);
        m_position += letter.size;
    }

    QByteArrayView m_pasted;
    QByteArray m_name;
    bool m_inShell;
    bool m_anglesAreData; ///< Whether `<…>` is data, as in a key template or in markup.
    TidyStep m_step;
    BracketMatcher m_brackets;
    qsizetype m_position = 0;
    qsizetype m_optionEnd = -1;      ///< The closing bracket of the option that is being read.
    bool m_hasHashTags = false;      ///< Whether a `#word` had to be data, so that the next ones are too.
    bool m_hasBracketedData = false; ///< Whether a `（词）` had to be data, so that the next ones are too.
    bool m_needsQuotes = false;      ///< Whether the word that is being read needs quotes.
    bool m_broken = false;           ///< Whether a quote is never closed.
};

} // namespace

TidyStep tidyStep(QByteArrayView pasted, bool inShell)
{
    if (const qsizetype sign = gluedSignPosition(pasted); sign > 0) {
        StepTidier tidier(pasted.first(sign), inShell);
        TidyStep step = tidier.read();
        if (!tidier.endedInQuotes() && step.awaited == 0 && isGluedRemark(pasted.sliced(sign), step.words)) {
            step.leftOut << pasted.sliced(sign).trimmed().toByteArray();
            return step;
        }
    }
    return StepTidier(pasted, inShell).read();
}

void askForNamedNumbers(TidyStep& step)
{
    std::vector<UnfilledWord>& unfilled = step.unfilledWords;
    QSet<qsizetype> taken;
    for (const UnfilledWord& word : unfilled)
        taken << word.start;
    for (const qsizetype index : namedNumbersIn(step.words)) {
        if (!taken.contains(step.starts[index]))
            unfilled.push_back({step.starts[index], step.words[index].size(), {"", step.words[index], ""}});
    }
    std::sort(unfilled.begin(), unfilled.end(),
              [](const UnfilledWord& one, const UnfilledWord& other) { return one.start < other.start; });
}

} // namespace lab::paste
