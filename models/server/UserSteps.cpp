#include "models/server/UserSteps.h"

#include "models/actions/ActionRegistry.h"
#include "models/actions/Script.h"
#include "models/base/Suggestion.h"

namespace lab {
namespace {

/// Returns whether work with this outcome would end the same way if it were run again.
bool ranItsCourse(const Outcome& outcome)
{
    const Failure::Kind kind = outcome.failure ? outcome.failure->kind() : Failure::Kind::Server;
    return kind == Failure::Kind::Server || kind == Failure::Kind::WrongType || kind == Failure::Kind::BadInput;
}

} // namespace

std::optional<UserStep> userStepOf(const Invocation& invocation, Origin origin, const Outcome& outcome)
{
    const auto* performed = std::any_cast<Performed>(&outcome.value);
    const bool isTheUsers = origin != Origin::Traffic && origin != Origin::Housekeeping
                            && !invocation.effects.usesScratchServer && !invocation.effects.files;
    const bool meantToChange = performed != nullptr && origin != Origin::Routine
                               && (invocation.effects.writes || invocation.name.startsWith("layout."));
    if (!isTheUsers || !ranItsCourse(outcome) || !(meantToChange || outcome.trace.wrote())
        || !namesOf(registeredActions()).contains(invocation.name))
        return std::nullopt;
    const QByteArray line = invocation.toLine();
    if (mayHoldSecret(line))
        return std::nullopt;
    return UserStep{line, performed != nullptr ? performed->inputs : std::nullopt};
}

std::optional<UserStep> userStepOf(const Command& command, const Outcome& outcome)
{
    const QByteArray line = command.toLine().toUtf8();
    if ((outcome.trace.wrote() || (command.name().startsWith("EVAL") && ranItsCourse(outcome))) && !mayHoldSecret(line))
        return UserStep{line};
    if (outcome.failure && outcome.failure->message().startsWith("EXECABORT"))
        return UserStep{"DISCARD"};
    return std::nullopt;
}

} // namespace lab
