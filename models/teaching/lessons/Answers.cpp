#include "models/teaching/lessons/Answers.h"

#include "models/base/Tr.h"
#include "models/teaching/lessons/LessonParser.h"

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

} // namespace

QByteArray writeAnswers(const Lesson& lesson, const Attempt& attempt)
{
    QByteArray text = answersHeader + QByteArray::number(answersFormat) + "\n# " + lesson.title.toUtf8() + '\n';
    for (size_t step = 0; step < lesson.steps.size(); ++step) {
        text += "\n## " + lesson.steps[step].title.toUtf8() + '\n';
        const Moment end{lesson.steps[step].runLines().size()};
        for (const PlacedUserStep& placed : attempt.steps[step].moves)
            text += remarkOn(placed, end) + placed.move.line + '\n';
    }
    return text;
}

Answers readAnswers(const Lesson& lesson, const QByteArrayList& lines)
{
    if (lines.value(0).startsWith(answersHeader) && lines.first().split(' ').last().toInt() > answersFormat)
        refuse(Tr::tr("it was written by a newer Keyspace Lab. Update the program to open it."));
    Answers answers{Attempt().fittedTo(lesson)};
    answers.lines.resize(lesson.steps.size());
    for (size_t index = 0; index < lesson.steps.size(); ++index)
        answers.attempt.steps[index].at = {lesson.steps[index].runLines().size()};
    QSet<size_t> headed;
    std::optional<size_t> step;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray line = lines[index].trimmed();
        std::optional<QString> title = stepTitleIn(line);
        // Without its space it is a remark, unless it does name a step.
        if (const QString glued = QString::fromUtf8(line.mid(2));
            !title && line.startsWith("##") && stepTitled(lesson, glued, headed))
            title = glued;
        if (title) {
            step = stepTitled(lesson, *title, headed);
            if (step)
                headed << *step;
            else
                answers.problems << atLine(index + 1, Tr::tr("the lesson has no step \"%1\"").arg(title->left(80)));
        } else if (line.isEmpty() || line.startsWith('#')) {
            continue;
        } else if (step) {
            StepWork& work = answers.attempt.steps[*step];
            work.moves.push_back(placedBy(lines.value(index - 1).trimmed(), line, work.at));
            answers.lines[*step].push_back(index + 1);
        } else if (answers.problems.isEmpty()) {
            answers.problems << atLine(index + 1,
                                       Tr::tr("this belongs to no step; put ## and a step's title before it"));
        }
    }
    return answers;
}

} // namespace lab
