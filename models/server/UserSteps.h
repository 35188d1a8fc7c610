#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// Returns the script step that repeats an action of the user's, if that changed something and holds no password.
std::optional<UserStep> userStepOf(const Invocation& invocation, Origin origin, const Outcome& outcome);
/// Returns the script step that repeats a typed command, if that changed something and holds no password.
std::optional<UserStep> userStepOf(const Command& command, const Outcome& outcome);

} // namespace lab
