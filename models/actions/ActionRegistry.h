#pragma once

#include "models/actions/Action.h"

namespace lab {

/// Sets the actions that scripts can call. registerFeatures() calls it once, before a second thread starts.
void registerActions(std::vector<Action> actions);

/// Every action that a script can call.
const std::vector<Action>& registeredActions();

/// Whether a line that starts with this word is meant as an action: a group's name, then a dot.
bool startsWithGroup(const QByteArray& word);

/// Refuses an unknown name and suggests the nearest one.
const Action& actionNamed(const QByteArray& name);

} // namespace lab
