#include "models/actions/Signature.h"

#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"

namespace lab {

Signature& Signature::declare(const char* actionName, const QString& line, Effects itsEffects)
{
    name = actionName;
    help = line;
    effects = itsEffects;
    return *this;
}

Signature& Signature::oneOrMore(const char* parameter, QByteArrayList& member)
{
    anyNumber(parameter, member).parameters.back().required = true;
    return *this;
}

Signature& Signature::anyNumber(const char* parameter, QByteArrayList& member)
{
    const auto append = [&member](const QByteArray& text) { member << text; };
    parameters.push_back({.name = parameter,
                          .hint = ValueSyntax<QByteArray>::hint,
                          .repeats = true,
                          .assign = append,
                          .format = [&member] { return member; }});
    return *this;
}

void Signature::assign(const QByteArrayList& arguments) const
{
    const QByteArrayList known = namesOf(parameters);
    QSet<QByteArray> given;
    for (const QByteArray& argument : arguments) {
        const qsizetype equals = argument.indexOf('=');
        if (equals < 0)
            refuse(Tr::tr("%1 is not name=value; usage: %2").arg(toWord(argument.left(80)), usage()));
        const QByteArray parameterName = argument.left(equals);
        if (!known.contains(parameterName))
            refuseUnknown(Tr::tr("%1 has no parameter %2").arg(toText(name)), parameterName, known);

        const Parameter& parameter = parameters[static_cast<size_t>(known.indexOf(parameterName))];
        if (given.contains(parameterName) && !parameter.repeats)
            refuse(Tr::tr("%1: is given twice").arg(toText(parameterName)));
        given << parameterName;
        withNameInErrors(parameterName, [&] { parameter.assign(argument.mid(equals + 1)); });
    }
    for (const Parameter& parameter : parameters) {
        if (parameter.required && !given.contains(parameter.name))
            refuse(Tr::tr("%1: is missing; usage: %2").arg(toText(parameter.name), usage()));
    }
}

QByteArray Signature::toLine(const Signature& defaults) const
{
    QByteArray line = name;
    for (size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        if (!parameter.required && parameter.format() == defaults.parameters[index].format())
            continue;
        for (const QByteArray& value : parameter.format())
            line += ' ' + parameter.name + '=' + toWord(value).toUtf8();
    }
    return line;
}

QString Signature::usage() const
{
    QByteArrayList words{name};
    for (const Parameter& parameter : parameters) {
        const QByteArray word =
            parameter.name + '='
            + (parameter.defaultValue.isEmpty() ? QByteArray(parameter.hint) : parameter.defaultValue)
            + (parameter.repeats ? "…" : "");
        words << (parameter.required ? word : '[' + word + ']');
    }
    return QString::fromUtf8(words.join(' '));
}

} // namespace lab
