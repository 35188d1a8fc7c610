#include "models/actions/ActionRegistry.h"

#include "models/base/Suggestion.h"

namespace lab {
namespace {

std::vector<Action> allActions;

} // namespace

void registerActions(std::vector<Action> actions)
{
    allActions = std::move(actions);
}

const std::vector<Action>& registeredActions()
{
    return allActions;
}

bool startsWithGroup(const QByteArray& word)
{
    const QByteArray group = word.left(word.indexOf('.') + 1).toLower();
    return !group.isEmpty()
           && std::any_of(registeredActions().begin(), registeredActions().end(),
                          [&](const Action& action) { return action.name.startsWith(group); });
}

const Action& actionNamed(const QByteArray& name)
{
    for (const Action& action : registeredActions()) {
        if (action.name == name)
            return action;
    }
    refuseUnknown(Tr::tr("unknown action %1"), name, namesOf(registeredActions()));
}

} // namespace lab
