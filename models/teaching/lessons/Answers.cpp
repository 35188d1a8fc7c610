#include "models/teaching/lessons/Answers.h"

#include "models/base/Tr.h"
#include "models/programs/launch/Languages.h"
#include "models/teaching/lessons/AnswerHeading.h"
#include "models/teaching/lessons/LessonParser.h"
#include "models/teaching/lessons/ProgramSource.h"

#include <QRegularExpression>

namespace lab {

namespace {

constexpr const char* answersHeader = "# Keyspace Lab answers, format ";

/// Returns a move's `# replay` line, or empty if it came after all of the step's commands and used no inputs.
QByteArray remarkOn(const PlacedUserStep& placed, Moment end)
{
    QByteArray fields;
    if (placed.at != end)
        fields += " at=" + QByteArray::number(static_cast<quint64>(placed.at.line)) + '.'
                  + QByteArray::number(static_cast<quint64>(placed.at.commands));
    if (const std::optional<ReplayInputs>& inputs = placed.move.inputs)
        fields += " seed=" + QByteArray::number(inputs->seed)
                  + (inputs->clock.empty() ? QByteArray() : " clock=" + toSeconds(inputs->clock.front()));
    return fields.isEmpty() ? fields : "# replay" + fields + '\n';
}

/// Returns a move with the moment and the inputs in `remark`, which is the line before it and may be anything.
PlacedUserStep placedBy(const QByteArray& remark, const QByteArray& line, Moment end)
{
    static const QRegularExpression form(
        R"(\A# replay(?: at=(\d{1,6})\.(\d{1,6}))?(?: seed=(\d{1,10})(?: clock=(\d{1,10}(?:\.\d+)?))?)?\z)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(remark));
    PlacedUserStep placed{end, {line}};
    if (match.hasCaptured(1))
        placed.at = std::min(end, Moment{match.captured(1).toUInt(), match.captured(2).toUInt()});
    if (match.hasCaptured(3))
        placed.move.inputs = {match.captured(3).toUInt()};
    if (match.hasCaptured(4))
        placed.move.inputs->clock.push_back(ValueSyntax<Instant>::parse(match.captured(4).toLatin1()));
    return placed;
}

/// Finds a step by its title. Of several, it picks the first that has had no heading yet, or else the last.
std::optional<size_t> stepTitled(const Lesson& lesson, const QString& title, const QSet<size_t>& headed)
{
    const auto plain = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    };
    std::optional<size_t> found;
    for (size_t index = 0; index < lesson.steps.size() && (!found || headed.contains(*found)); ++index) {
        if (plain(lesson.steps[index].title) == plain(title) || lesson.steps[index].translatedTitles.contains(title))
            found = index;
    }
    return found;
}

QByteArray fencedProgram(const programs::SourceFile& program)
{
    QByteArray fence = "```";
    while (program.text.contains(fence))
        fence += fence;
    return fence + "program " + program.name + '\n' + program.text + fence + '\n';
}

Answers emptyAnswers(const Lesson& lesson)
{
    Answers answers{Attempt().fittedTo(lesson)};
    answers.lines.resize(lesson.steps.size());
    for (size_t index = 0; index < lesson.steps.size(); ++index)
        answers.attempt.steps[index].at = {lesson.steps[index].runLines().size()};
    return answers;
}

Answers answersOfProgram(const Lesson& lesson, const QByteArray& name, const QByteArrayList& lines)
{
    const AnswerHeading heading = AnswerHeading::ofProgram(lines);
    Answers answers = emptyAnswers(lesson);
    answers.student = heading.student;
    const std::vector<size_t> asking = lesson.programSteps();
    const std::optional<size_t> step = asking.size() == 1 ? asking.front() : stepTitled(lesson, heading.step, {});
    if (step && lesson.steps[*step].asksForProgram())
        answers.programs.insert(*step, programOf(name, lines));
    else
        answers.problems << Tr::tr("the lesson asks for several programs; name the step in a comment at the top, such "
                                   "as \"Step: %1\"")
                                .arg(lesson.steps[asking.front()].title);
    return answers;
}

class AnswersReader {
public:
    AnswersReader(const Lesson& lesson, const QByteArrayList& lines, int format)
        : m_lesson(lesson), m_lines(lines), m_format(format)
    {}

    Answers read()
    {
        for (; m_index < m_lines.size(); ++m_index)
            readLine(m_lines[m_index].trimmed());
        m_answers.student = m_heading.student;
        for (const programs::SourceFile& program : std::as_const(m_answers.programs)) {
            if (m_answers.student == Student())
                m_answers.student = AnswerHeading::ofProgram(program.text.split('\n')).student;
        }
        return std::move(m_answers);
    }

private:
    void readLine(const QByteArray& line)
    {
        std::optional<QString> title = stepTitleIn(line);
        // Without its space it is a remark, unless it does name a step.
        if (const QString glued = QString::fromUtf8(line.mid(2));
            !title && line.startsWith("##") && stepTitled(m_lesson, glued, m_headed))
            title = glued;
        const bool wantsProgram = m_step && m_lesson.steps[*m_step].asksForProgram();
        if (title) {
            m_step = stepTitled(m_lesson, *title, m_headed);
            if (m_step)
                m_headed << *m_step;
            else
                complain(Tr::tr("the lesson has no step \"%1\"").arg(title->left(80)));
        } else if ((m_headed.isEmpty() && m_heading.take(line)) || line.isEmpty() || line.startsWith('#')) {
            return;
        } else if ((line.startsWith("```") || line.startsWith("~~~")) && (wantsProgram || m_format >= 2)) {
            readFencedProgram(line, wantsProgram ? m_step : std::nullopt);
        } else if (m_step) {
            StepWork& work = m_answers.attempt.steps[*m_step];
            work.moves.push_back(placedBy(m_lines.value(m_index - 1).trimmed(), line, work.at));
            m_answers.lines[*m_step].push_back(m_index + 1);
        } else if (m_answers.problems.isEmpty()) {
            complain(Tr::tr("this belongs to no step; put ## and a step's title before it"));
        }
    }

    /// Reads up to the closing fence. `step` is the step that asks for this program, if one does.
    void readFencedProgram(const QByteArray& opening, std::optional<size_t> step)
    {
        const char mark = opening.front();
        const qsizetype length =
            std::find_if(opening.begin(), opening.end(), [mark](char byte) { return byte != mark; }) - opening.begin();
        const auto closing = std::find_if(m_lines.begin() + m_index + 1, m_lines.end(), [&](const QByteArray& line) {
            return line.count(mark) >= length && line.count(mark) == line.trimmed().size();
        });
        try {
            const std::optional<QByteArray> name = programNameIn(opening.mid(length));
            if (closing == m_lines.end())
                refuse(Tr::tr("this block is never closed"));
            if (!step)
                refuse(Tr::tr("this program belongs to no step that asks for one"));
            if (!name)
                refuse(Tr::tr("a program needs a language or a file name, as in ```program buy.py"));
            if (m_answers.programs.contains(*step))
                refuse(Tr::tr("this is a second program for its step, and only the first counts"));
            m_answers.programs.insert(*step, programOf(*name, {m_lines.begin() + m_index + 1, closing}));
        } catch (const Failure& failure) {
            complain(failure.message());
        }
        m_index = closing - m_lines.begin();
    }

    void complain(const QString& problem) { m_answers.problems << atLine(m_index + 1, problem); }

    const Lesson& m_lesson;
    const QByteArrayList& m_lines;
    int m_format; ///< The format that the file names, or 0 if it names none.
    qsizetype m_index = 0;
    Answers m_answers = emptyAnswers(m_lesson);
    AnswerHeading m_heading;
    QSet<size_t> m_headed;
    std::optional<size_t> m_step;
};

} // namespace

QByteArray writeAnswers(const Lesson& lesson, const Attempt& attempt, const Student& student)
{
    const auto remark = [](const char* label, QString value) -> QByteArray {
        return label + value.replace(u'\n', u' ').replace(u'\r', u' ').toUtf8() + '\n';
    };
    QByteArray text = answersHeader + QByteArray::number(answersFormat) + '\n' + remark("# Lesson: ", lesson.title)
                      + remark("# Name: ", student.name) + remark("# Student number: ", student.number);
    for (size_t step = 0; step < lesson.steps.size(); ++step) {
        text += "\n## " + lesson.steps[step].title.toUtf8() + '\n';
        const Moment end{lesson.steps[step].runLines().size()};
        for (const PlacedUserStep& placed : attempt.steps[step].moves)
            text += remarkOn(placed, end) + placed.move.line + '\n';
        if (const QString& path = attempt.steps[step].program.path; !path.isEmpty())
            text += fencedProgram(readProgram(path));
    }
    return text;
}

Answers readAnswers(const Lesson& lesson, const QByteArrayList& lines, const QByteArray& fileName)
{
    const QByteArray first = lines.value(0).trimmed();
    const int format = first.startsWith(answersHeader) ? first.split(' ').last().toInt() : 0;
    if (format > answersFormat)
        refuse(Tr::tr("it was written by a newer Keyspace Lab. Update the program to open it."));
    if (format == 0 && programs::languageOfFile(fileName) != nullptr && !lesson.programSteps().empty())
        return answersOfProgram(lesson, fileName, lines);
    return AnswersReader(lesson, lines, format).read();
}

} // namespace lab
