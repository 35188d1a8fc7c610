#include "models/server/Moves.h"

#include "models/actions/Catalogue.h"
#include "models/actions/Script.h"
#include "models/actions/Suggestion.h"

namespace lab {
namespace {

/// Whether work that ended so would end the same way again.
bool ranItsCourse(const Outcome& outcome)
{
    const Failure::Kind kind = outcome.failure ? outcome.failure->kind() : Failure::Kind::Server;
    return kind == Failure::Kind::Server || kind == Failure::Kind::WrongType || kind == Failure::Kind::BadInput;
}

} // namespace

std::optional<Move> moveOf(const Invocation& invocation, Origin origin, const Outcome& outcome)
{
    const auto* performed = std::any_cast<Performed>(&outcome.value);
    const bool isTheUsers = origin != Origin::Traffic && origin != Origin::Housekeeping && !invocation.effects.aside
                            && !invocation.effects.files;
    const bool meantToChange = performed != nullptr && origin != Origin::Routine
                               && (invocation.effects.writes || invocation.name.startsWith("layout."));
    if (!isTheUsers || !ranItsCourse(outcome) || !(meantToChange || outcome.trace.wrote())
        || !namesOf(catalogue()).contains(invocation.name))
        return std::nullopt;
    const QByteArray line = invocation.toLine();
    if (mayHoldSecret(line))
        return std::nullopt;
    return Move{line, performed != nullptr ? performed->tape : std::nullopt};
}

std::optional<Move> moveOf(const Command& command, const Outcome& outcome)
{
    const QByteArray line = command.toLine().toUtf8();
    if ((outcome.trace.wrote() || (command.name().startsWith("EVAL") && ranItsCourse(outcome))) && !mayHoldSecret(line))
        return Move{line};
    if (outcome.failure && outcome.failure->message().startsWith("EXECABORT"))
        return Move{"DISCARD"};
    return std::nullopt;
}

} // namespace lab
