#pragma once

#include "models/actions/Action.h"

namespace lab::values {

/// Those of the `keys.*` actions that change a value.
std::vector<Action> actions();

} // namespace lab::values
