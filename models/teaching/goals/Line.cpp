#include "models/teaching/goals/Line.h"

#include "models/actions/ActionRegistry.h"
#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/redis/client/TimeLimit.h"

namespace lab {

namespace {

/// Of the first `=>` that is a word of its own, outside of quotes; -1 if there is none.
qsizetype arrowIn(const QByteArray& text)
{
    const auto isSpace = [&](qsizetype position) {
        return position >= text.size() || text[position] == ' ' || text[position] == '\t';
    };
    char quote = 0;
    for (qsizetype position = 0; position < text.size(); ++position) {
        const char byte = text[position];
        if (quote != 0 && byte == '\\' && (quote == '"' || text.mid(position + 1, 1) == "'"))
            ++position;
        else if (quote != 0)
            quote = byte == quote ? '\0' : quote;
        else if (byte == '"' || byte == '\'')
            quote = byte;
        else if (isSpace(position) && text.mid(position + 1, 2) == "=>" && isSpace(position + 3))
            return position + 1;
    }
    return -1;
}

} // namespace

Line Line::parse(qint64 number, const QByteArray& text)
{
    Line line{number, text.trimmed()};
    if (line.isRemark())
        return line;
    if (const qsizetype arrow = arrowIn(line.step); arrow >= 0) {
        line.expected.emplace(line.step.mid(arrow + 2),
                              startsWithGroup(line.step.left(arrow).simplified().split(' ').first()));
        line.step = line.step.left(arrow).trimmed();
    }
    if (!line.expected || !line.expected->wantsFailure())
        parseStep(line.step);
    return line;
}

Line Line::parseGoal(qint64 number, const QByteArray& text)
{
    if (arrowIn(text.trimmed()) < 0)
        refuse(Tr::tr("a goal is a step, then \" => \", then what it must give"));
    return parse(number, text);
}

QString Line::complaintAbout(const Given& given) const
{
    if (expected ? expected->isMetBy(given) : given.failure() == nullptr)
        return {};
    if (!expected)
        return given.failure()->message();
    return Tr::tr("%1 gives %2, not %3")
        .arg(toShortText(step), expected->relevantPart(given), toShortText(expected->text()));
}

Given runLine(const QByteArray& step, Context& context, Workspace& workspace, Recording recording)
{
    Given given{{}, StepResult(Reply())};
    withinLimit(context.redis, longestConfinedStep, [&] {
        try {
            if (const std::optional<ScriptStep> parsed = parseStep(step)) {
                const auto* command = std::get_if<Command>(&*parsed);
                given.name = command != nullptr ? command->name() : std::get<Invocation>(*parsed).name;
                given.value = runStep(*parsed, context, workspace, recording);
            }
        } catch (const Failure& failure) {
            if (failure.lostConnection() || context.redis.cancellation().isRequested())
                throw;
            given.value = failure;
        }
    });
    return given;
}

QString atLine(qint64 number, const QString& message)
{
    return Tr::tr("line %1: %2").arg(QString::number(number), message);
}

} // namespace lab
