#include "models/tools/console/Advice.h"

#include "models/actions/ActionRegistry.h"
#include "models/base/Tr.h"

namespace lab::console {
namespace {

std::optional<Signature> signatureOf(const QString& name)
{
    if (!actionsStartingWith(name).contains(name))
        return std::nullopt;
    return actionNamed(name.toUtf8()).signature();
}

QString summaryWithCost(const CommandInfo& info)
{
    return info.complexity.isEmpty() ? info.summary : info.summary + "  ·  " + info.complexity;
}

Advice adviceOnAction(const Signature& signature, const Caret& caret)
{
    Advice advice{signature.usage(), {}, signature.help};
    if (caret.before.isEmpty())
        return advice;
    for (const Parameter& parameter : signature.parameters) {
        const QString name = QString::fromUtf8(parameter.name) + u'=';
        const bool isGiven = std::any_of(caret.before.begin(), caret.before.end(),
                                         [&](const QString& word) { return word.startsWith(name); });
        const bool isOffered = name.startsWith(caret.prefix) && (!isGiven || parameter.repeats);
        if (isOffered)
            advice.completions << Completion{name};
        if (advice.next.isEmpty() && (caret.prefix.startsWith(name) || (isOffered && !isGiven))) {
            const qsizetype start = std::max(advice.usage.indexOf(u' ' + name), advice.usage.indexOf(u'[' + name)) + 1;
            advice.next << Span{start, start + name.size()};
        }
    }
    return advice;
}

Advice adviceOnArguments(const CommandInfo& info, const QStringList& arguments, const QString& prefix)
{
    Advice advice{info.syntax.usage(), {}, summaryWithCost(info)};
    QStringList offered;
    for (const Syntax::Slot& slot : info.syntax.after(arguments)) {
        if (slot.isToken && !slot.text.startsWith(prefix, Qt::CaseInsensitive))
            continue;
        advice.next << slot.span;
        if (slot.isToken)
            offered << slot.text;
    }
    offered.removeDuplicates();
    for (const QString& token : std::as_const(offered))
        advice.completions << Completion{token};
    return advice;
}

Advice adviceOnSubcommands(const QString& name, const CommandInfo& info, const Caret& caret, CommandTable& table)
{
    const bool isFirst = caret.before.size() == 1;
    if (const auto chosen = table.lookUp(name + u' ' + (isFirst ? caret.prefix : caret.before[1]).toUpper())) {
        if (!isFirst)
            return adviceOnArguments(*chosen, caret.before.mid(2), caret.prefix);
    } else if (!isFirst) {
        return {};
    }
    const QString placeholder = Tr::tr("subcommand");
    Advice advice{name + u' ' + placeholder, {}, info.subcommands.join(u' ')};
    advice.next << Span{name.size() + 1, advice.usage.size()};
    for (const QString& word : info.subcommands) {
        if (word.startsWith(caret.prefix, Qt::CaseInsensitive))
            advice.completions << Completion{word, name + u' ' + word};
    }
    return advice;
}

Advice adviceOnName(const QString& prefix, CommandTable& table)
{
    Advice advice;
    if (const std::optional<Signature> signature = signatureOf(prefix))
        advice = {signature->usage(), {}, signature->help};
    else if (const std::optional<CommandInfo> info = table.lookUp(prefix.toUpper()))
        advice = {info->syntax.usage(), {}, summaryWithCost(*info)};
    for (const QString& name : table.names() + actionsStartingWith(prefix)) {
        if (name.startsWith(prefix, Qt::CaseInsensitive))
            advice.completions << Completion{name, name};
    }
    return advice;
}

} // namespace

Advice adviceAt(const Caret& caret, CommandTable& table)
{
    if (caret.isInComment)
        return {};
    if (caret.before.isEmpty())
        return adviceOnName(caret.prefix, table);
    if (const std::optional<Signature> signature = signatureOf(caret.before.first()))
        return adviceOnAction(*signature, caret);
    const QString name = caret.before.first().toUpper();
    const std::optional<CommandInfo> info = table.lookUp(name);
    if (!info)
        return {};
    return info->subcommands.isEmpty() ? adviceOnArguments(*info, caret.before.mid(1), caret.prefix)
                                       : adviceOnSubcommands(name, *info, caret, table);
}

QString summaryOf(const QString& subject, CommandTable& table)
{
    if (const std::optional<Signature> signature = signatureOf(subject))
        return signature->help;
    const CommandInfo info = table.lookUp(subject).value_or(CommandInfo());
    return info.subcommands.isEmpty() ? info.summary : info.subcommands.join(u' ');
}

QStringList actionsStartingWith(const QString& start)
{
    QStringList names;
    for (const Action& action : registeredActions()) {
        if (!start.isEmpty() && action.name.startsWith(start.toUtf8()))
            names << QString::fromUtf8(action.name);
    }
    return names;
}

} // namespace lab::console
