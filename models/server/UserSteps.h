#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// The step that would do again what the user has just done, if that changed something. It holds no password.
std::optional<UserStep> userStepOf(const Invocation& invocation, Origin origin, const Outcome& outcome);
/// The same for a typed command.
std::optional<UserStep> userStepOf(const Command& command, const Outcome& outcome);

} // namespace lab
