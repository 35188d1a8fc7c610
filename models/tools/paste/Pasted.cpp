#include "models/tools/paste/Pasted.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/redis/protocol/CommandSpec.h"
#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"
#include "models/tools/paste/LineNumbers.h"
#include "models/tools/paste/ProgramText.h"
#include "models/tools/paste/Prompt.h"
#include "models/tools/paste/TidyStep.h"
#include "models/tools/paste/Wording.h"

namespace lab::paste {
namespace {

bool isFence(QByteArrayView line)
{
    return line.startsWith("```") || line.startsWith("~~~");
}

QByteArrayView withoutBackticks(QByteArrayView line)
{
    const QByteArrayView code = line.trimmed();
    const bool isCode = code.size() > 2 && code.startsWith('`') && code.indexOf('`', 1) == code.size() - 1;
    return isCode ? code.sliced(1, code.size() - 2) : line;
}

bool endsWithBackslash(QByteArrayView line)
{
    return line.trimmed().endsWith(" \\") || line.trimmed().endsWith("\t\\");
}

bool hasWordEndingIn(QByteArrayView line, char mark)
{
    for (qsizetype position = 0; position < line.size(); ++position) {
        const Letter letter = letterAt(line, position);
        const char32_t next = letterAt(line, position + letter.size).code;
        if ((line[position] == mark || straightQuote(letter.code) == mark)
            && (next == 0 || next == ';' || isSpace(next)))
            return true;
    }
    return false;
}

/// Returns whether a console handles this word itself, without the server.
bool isForConsole(const QByteArray& name)
{
    static const QSet<QByteArray> names = wordSet("clear exit help quit");
    return names.contains(name.toLower());
}

QByteArrayList placeholdersIn(const std::vector<UnfilledWord>& words)
{
    QByteArrayList placeholders;
    QSet<QByteArray> seen;
    for (const UnfilledWord& word : words) {
        for (qsizetype index = 1; index < word.pieces.size(); index += 2) {
            if (!seen.contains(word.pieces[index]))
                placeholders << word.pieces[index];
            seen << word.pieces[index];
        }
    }
    return placeholders;
}

class PasteReader {
public:
    explicit PasteReader(const QByteArrayList& lines) : m_pasted(lines), m_lines(withoutLineNumbers(lines)) {}

    std::vector<PastedLine> read()
    {
        for (; m_index < m_pasted.size(); ++m_index)
            readLine();
        return std::move(m_result);
    }

private:
    using Kind = PastedLine::Kind;
    using Prompt = Prompted::Prompt;

    /// What the lines so far lead one to expect.
    enum class Expecting {
        Nothing,
        Reply,
        MoreReply,    ///< More of a reply may follow a line in a known form.
        MoreRawReply, ///< More of a reply may follow a line of free text.
        Help,         ///< The output of HELP, which shows commands, goes on up to the next prompt.
    };

    struct LongStep {
        TidyStep step;
        qsizetype lastIndex = 0;
    };

    void add(Kind kind)
    {
        if (!withoutIndent(m_pasted[m_index]).isEmpty())
            m_result.push_back({m_index + 1, kind, m_pasted[m_index]});
    }

    void readLine()
    {
        const QByteArrayView line = withoutBackticks(m_lines[m_index]);
        if (line.isEmpty() || isFence(line)) {
            if (m_expecting != Expecting::Help || !line.isEmpty())
                m_expecting = Expecting::Nothing;
            if (!line.isEmpty())
                m_inPythonBlock = line.startsWith("```py");
            // An indented line goes on with the program even after an empty one.
            m_isProgram = m_isProgram && line.isEmpty() && afterSpace(m_pasted.value(m_index + 1)) > 0;
            add(Kind::Other);
            return;
        }
        const Prompted prompted = splitPrompt(line);
        m_followsProgram = std::exchange(m_isProgram, false);
        if (prompted.prompt == Prompt::None)
            readUnprompted(prompted);
        else
            readPrompted(prompted);
    }

    void readPrompted(const Prompted& line)
    {
        const bool doubtful = line.prompt == Prompt::Doubtful;
        if (doubtful && isPrintedReply(line.rest) && !line.inShell) {
            addReply(Expecting::MoreReply);
            return;
        }
        LongStep found = stepAt(line);
        const QByteArray name = found.step.words.value(0);
        const bool isText =
            name.isEmpty() || isChinese(letterAt(name).code)
            || (doubtful && (leadingName(name).isEmpty() || isQuotedProse(found.step.words + found.step.remark)));
        if (isText || isForConsole(name)) {
            m_expecting = name.toLower() == "help" ? Expecting::Help : Expecting::Nothing;
            add(Kind::Other);
        } else {
            found.step.leftOut = line.leftOut + found.step.leftOut;
            addStep(std::move(found), true);
        }
    }

    void readUnprompted(const Prompted& line)
    {
        const QByteArray name = leadingName(line.rest);
        if (m_expecting == Expecting::Help || isReport(line.rest)) {
            add(Kind::Reply);
        } else if (!isStepName(name) && isPrintedReply(line.rest)) {
            if (m_lastName.isEmpty() && afterAll(line.rest, 0, isDigit) == line.rest.trimmed().size())
                add(Kind::Other);
            else
                addReply(Expecting::MoreReply);
        } else if (line.rest.startsWith('#') || line.rest.startsWith("//") || line.rest.startsWith("$ ")) {
            m_isProgram = m_followsProgram || line.rest.startsWith("#!");
            add(Kind::Other);
        } else if (!inFreeReply() && isProgramText(line.rest, m_followsProgram || (m_inPythonBlock && name == "del"))) {
            m_isProgram = true;
            m_expecting = Expecting::Nothing;
            add(Kind::Other);
        } else {
            LongStep found = name.isEmpty() ? LongStep() : stepAt(line);
            if (isStep(found.step))
                addStep(std::move(found), false);
            else if (inFreeReply() || (m_expecting == Expecting::Reply && found.step.words.size() == 1))
                addReply(Expecting::MoreRawReply);
            else
                add(Kind::Other);
        }
    }

    /// Returns whether the line is part of what INFO or CLIENT LIST prints.
    bool isReport(QByteArrayView line) const
    {
        if (m_lastName != "INFO" && m_lastName != "CLUSTER" && m_lastName != "CLIENT")
            return false;
        const char32_t afterName = letterAt(line, afterAll(line, 0, isInName)).code;
        const bool isSection = line.startsWith("# ") && afterAll(line, 2, isLatin) == line.trimmed().size();
        return isSection || (isLower(line.front()) && isOneOf(afterName, U":="));
    }

    bool inFreeReply() const
    {
        return m_lastPrompted && (m_expecting == Expecting::Reply || m_expecting == Expecting::MoreRawReply);
    }

    /// Returns whether a line without a prompt is a step.
    bool isStep(const TidyStep& step) const
    {
        const QByteArrayList& words = step.words;
        if (words.isEmpty() || (inFreeReply() && (words.size() == 1 || specOf(m_lastName).repliesWithAnyText))
            || isProse(words + step.remark))
            return false;
        const QByteArray& name = words.first();
        if (!isStepName(name))
            return !inFreeReply() && isMistypedStep(words + step.remark);
        // `set` is a type, and `hello world` a value.
        const bool mayBeReply = words.size() == 1 || name == "hello" || inFreeReply();
        return fitsCommand(words) || !mayBeReply || (name == name.toUpper() && !inFreeReply());
    }

    bool mayGoOnAt(qsizetype index) const
    {
        return index < m_pasted.size() && !isFence(m_lines[index])
               && splitPrompt(m_lines[index]).prompt != Prompt::Certain;
    }

    /// Reads the step on this line, with the further lines that backslashes or an open script or JSON take in.
    LongStep stepAt(const Prompted& line)
    {
        QByteArray text = line.rest.toByteArray();
        qsizetype last = m_index;
        for (; m_index >= m_searchedTo && endsWithBackslash(m_lines[last]) && mayGoOnAt(last + 1); ++last) {
            text.truncate(std::max<qsizetype>(text.lastIndexOf('\\'), 0));
            text += m_lines[last + 1];
        }
        LongStep found{tidyStep(text, line.inShell), last};
        if (found.step.awaited != 0 && m_index >= m_searchedTo) {
            if (std::optional<LongStep> closed = closeStep(text, last, found.step.awaited, line.inShell))
                found = std::move(*closed);
        }
        m_searchedTo = std::max(m_searchedTo, found.lastIndex + 1);
        return found;
    }

    /// Each line that might close the step has all of it read again, but only so often.
    std::optional<LongStep> closeStep(QByteArray text, qsizetype last, char awaited, bool inShell)
    {
        constexpr qsizetype mostRereadings = 20;
        qsizetype bytesRead = 0;
        while (mayGoOnAt(++last) && bytesRead <= mostRereadings * text.size()) {
            const QByteArrayView line = m_lines[last];
            const QByteArray name = leadingName(line);
            if (name == name.toUpper() && isStepName(name))
                break;
            text += '\n';
            text += line.size() == withoutIndent(m_pasted[last]).size() ? QByteArrayView(m_pasted[last]) : line;
            if (!hasWordEndingIn(line, awaited))
                continue;
            bytesRead += text.size();
            if (TidyStep step = tidyStep(text, inShell); step.awaited == 0)
                return LongStep{std::move(step), last};
        }
        m_searchedTo = last;
        return std::nullopt;
    }

    void addStep(LongStep found, bool prompted)
    {
        TidyStep& step = found.step;
        m_lastName = step.words.first().toUpper();
        m_lastPrompted = prompted;
        m_expecting = Expecting::Reply;
        // A tutorial that shows the server's error means the word as it stands.
        const qsizetype next = found.lastIndex + 1;
        if (next == m_pasted.size() || !m_lines[next].startsWith("(error)"))
            askForNamedNumbers(step);
        m_result.push_back({m_index + 1, Kind::Step, step.text, placeholdersIn(step.unfilledWords),
                            std::move(step.unfilledWords), step.doubtfulRemark, step.leftOut});
        while (m_index < found.lastIndex) {
            ++m_index;
            add(Kind::Other);
        }
    }

    void addReply(Expecting next)
    {
        m_expecting = next;
        add(Kind::Reply);
    }

    const QByteArrayList& m_pasted;
    std::vector<QByteArrayView> m_lines;
    std::vector<PastedLine> m_result;
    qsizetype m_index = 0;
    qsizetype m_searchedTo = 0; ///< No line is searched twice for the end of a step, which keeps the time linear.
    Expecting m_expecting = Expecting::Nothing;
    QByteArray m_lastName; ///< The name of the last step, in capitals.
    bool m_lastPrompted = false;
    bool m_isProgram = false;      ///< Whether this line is program text.
    bool m_followsProgram = false; ///< Whether the previous line was program text.
    /// A fence's label settles only `del`, as blogs label Redis commands with any language.
    bool m_inPythonBlock = false;
};

} // namespace
} // namespace lab::paste

namespace lab {

QByteArray PastedLine::filled(const QHash<QByteArray, QByteArray>& values) const
{
    for (const QByteArray& placeholder : placeholders) {
        if (values.contains(placeholder))
            continue;
        const QString complaint =
            placeholder == doubtfulRemark
                ? Tr::tr("%1 could stand for a value or be a remark; write the value in its place, or put # before it")
                : Tr::tr("the placeholder %1 has no value; write one in its place, or quote it to send it as it is");
        refuse(complaint.arg(toShortText(placeholder)));
    }
    QByteArray step;
    qsizetype copied = 0;
    for (const UnfilledWord& word : unfilledWords) {
        QByteArray data;
        for (qsizetype index = 0; index < word.pieces.size(); ++index)
            data += index % 2 == 0 ? word.pieces[index] : values.value(word.pieces[index]);
        step += text.mid(copied, word.start - copied) + toWord(data).toUtf8();
        copied = word.start + word.size;
    }
    return step + text.mid(copied);
}

PastedLine PastedLine::withoutDoubtfulRemark() const
{
    PastedLine line = *this;
    if (doubtfulRemark.isEmpty() || unfilledWords.empty())
        return line;
    line.text = text.left(unfilledWords.back().start).trimmed();
    line.unfilledWords.pop_back();
    line.placeholders = paste::placeholdersIn(line.unfilledWords);
    line.leftOut << std::exchange(line.doubtfulRemark, {});
    return line;
}

QString PastedLine::leftOutNote() const
{
    return leftOut.isEmpty() ? QString() : Tr::tr("left out: %1").arg(toShortText(leftOut.join(' '), 200));
}

std::vector<PastedLine> readPasted(const QByteArrayList& lines)
{
    return paste::PasteReader(lines).read();
}

} // namespace lab
