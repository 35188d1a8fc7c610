#pragma once

#include "models/actions/Action.h"

namespace lab {

/// Sets the actions that scripts can call. registerFeatures() calls it once, before a second thread starts.
void registerActions(std::vector<Action> actions);

/// Returns every action that a script can call.
const std::vector<Action>& registeredActions();

/// Returns whether a line's first word is meant as an action: it starts with the name of a group and a dot.
bool startsWithGroup(const QByteArray& word);

/// Returns the action of this name. It refuses an unknown name and suggests the nearest one.
const Action& actionNamed(const QByteArray& name);

} // namespace lab
