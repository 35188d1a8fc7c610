#include "models/tools/console/Syntax.h"

#include "models/base/Bytes.h"

#include <QSet>

namespace lab::console {
namespace {

bool startsWithToken(const Argument& argument)
{
    if (!argument.token.isEmpty() || argument.parts.empty())
        return !argument.token.isEmpty();
    return argument.isChoice ? std::all_of(argument.parts.begin(), argument.parts.end(), startsWithToken)
                             : startsWithToken(argument.parts.front());
}

} // namespace

Arguments parseArguments(const Reply& list)
{
    Arguments arguments;
    for (const Reply& each : list.elements()) {
        const QByteArray type = each.field("type").toBytes();
        const QByteArrayList flags = each.field("flags").toList();
        Argument argument;
        argument.token = toText(each.field("token").toBytes());
        argument.parts = parseArguments(each.field("arguments"));
        if (type != "pure-token" && argument.parts.empty())
            argument.name = toText(each.field("display_text").toOptional().value_or(each.field("name").toBytes()));
        argument.isChoice = type == "oneof";
        argument.isOptional = flags.contains("optional");
        argument.repeats = flags.contains("multiple");
        argument.repeatsToken = flags.contains("multiple_token");
        arguments.push_back(std::move(argument));
    }
    return arguments;
}

Syntax::Syntax(QString command, const Arguments& arguments) : m_usage(std::move(command))
{
    if (!arguments.empty())
        m_usage += u' ';
    m_first = addSequence(arguments, false).first;
}

Syntax::Piece Syntax::addSlot(const QString& text, bool isToken)
{
    m_states.append(State{Slot{text, isToken, {m_usage.size(), m_usage.size() + text.size()}}});
    m_usage += text;
    return {{m_states.size() - 1}, {m_states.size() - 1}, false};
}

void Syntax::link(const States& from, const States& to)
{
    for (const qsizetype state : from)
        m_states[state].next += to;
}

Syntax::Piece Syntax::chain(const Piece& left, const Piece& right)
{
    link(left.last, right.first);
    return {left.mayBeEmpty ? left.first + right.first : left.first,
            right.mayBeEmpty ? left.last + right.last : right.last, left.mayBeEmpty && right.mayBeEmpty};
}

Syntax::Piece Syntax::addSequence(const Arguments& arguments, bool isInLoop)
{
    Piece whole;
    States earlierOptions;
    for (const Argument& argument : arguments) {
        if (&argument != &arguments.front())
            m_usage += u' ';
        const Piece piece = addArgument(argument, isInLoop);
        whole = chain(whole, piece);
        if (!argument.isOptional || !startsWithToken(argument)) {
            earlierOptions.clear();
            continue;
        }
        link(piece.last, earlierOptions);
        earlierOptions += piece.first;
        if (isInLoop || argument.repeats)
            continue;
        for (const qsizetype state : piece.first)
            m_states[state].rivals += piece.first;
    }
    return whole;
}

Syntax::Piece Syntax::addArgument(const Argument& argument, bool isInLoop)
{
    const bool hasBody = !argument.name.isEmpty() || !argument.parts.empty();
    m_usage += argument.isOptional ? "[" : "";
    const qsizetype start = m_usage.size();
    Piece token;
    if (!argument.token.isEmpty()) {
        token = addSlot(argument.token, true);
        m_usage += hasBody ? " " : "";
    }
    const qsizetype bodyStart = m_usage.size();
    const Piece body = hasBody ? addBody(argument, isInLoop || argument.repeats) : Piece();
    Piece whole = chain(token, body);
    if (argument.repeats) {
        const bool repeatsAll = argument.repeatsToken || !hasBody;
        link(whole.last, repeatsAll ? whole.first : body.first);
        const bool isBracketed = argument.isOptional && (repeatsAll || argument.token.isEmpty());
        m_usage += isBracketed || argument.isChoice ? QStringLiteral(" …")
                                                    : " [" + m_usage.mid(repeatsAll ? start : bodyStart) + " …]";
    }
    m_usage += argument.isOptional ? "]" : "";
    whole.mayBeEmpty = whole.mayBeEmpty || argument.isOptional;
    return whole;
}

Syntax::Piece Syntax::addBody(const Argument& argument, bool isInLoop)
{
    if (argument.parts.empty())
        return addSlot(argument.name, false);
    if (!argument.isChoice)
        return addSequence(argument.parts, isInLoop);

    const bool needsBrackets = !argument.isOptional || !argument.token.isEmpty();
    Piece any{{}, {}, false};
    m_usage += needsBrackets ? "<" : "";
    for (const Argument& part : argument.parts) {
        m_usage += &part != &argument.parts.front() ? "|" : "";
        const Piece piece = addArgument(part, isInLoop);
        any = {any.first + piece.first, any.last + piece.last, any.mayBeEmpty || piece.mayBeEmpty};
    }
    m_usage += needsBrackets ? ">" : "";
    return any;
}

/// A word that could be an option or a value is the option.
Syntax::States Syntax::fitting(const States& candidates, const QString& word) const
{
    States tokens;
    States values;
    for (const qsizetype state : candidates) {
        const Slot& slot = m_states[state].slot;
        if (!slot.isToken)
            values << state;
        else if (slot.text.compare(word, Qt::CaseInsensitive) == 0)
            tokens << state;
    }
    return tokens.isEmpty() ? values : tokens;
}

QList<Syntax::Slot> Syntax::after(const QStringList& words) const
{
    States candidates = m_first;
    QSet<qsizetype> ruledOut;
    std::optional<qint64> keysLeft; // It has a value once `numkeys` has been given.
    const auto isKey = [this](qsizetype state) { return m_states[state].slot.text == "key"; };
    for (const QString& word : words) {
        States next;
        if (keysLeft)
            --*keysLeft;
        for (const qsizetype state : fitting(candidates, word)) {
            next += m_states[state].next;
            ruledOut.unite({m_states[state].rivals.begin(), m_states[state].rivals.end()});
            if (m_states[state].slot.text == "numkeys")
                keysLeft = std::max(0, word.toInt());
        }
        std::sort(next.begin(), next.end());
        next.erase(std::unique(next.begin(), next.end()), next.end());
        next.removeIf(
            [&](qsizetype state) { return ruledOut.contains(state) || (keysLeft && isKey(state) != (*keysLeft > 0)); });
        candidates = next;
    }
    QList<Slot> found;
    for (const qsizetype state : std::as_const(candidates))
        found << m_states[state].slot;
    return found;
}

} // namespace lab::console
