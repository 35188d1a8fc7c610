#pragma once

#include "models/server/Server.h"

namespace lab {

/// The step that would do again what the user has just done, if that changed something. It holds no password.
std::optional<Move> moveOf(const Invocation& invocation, Origin origin, const Outcome& outcome);
/// The same for a typed command.
std::optional<Move> moveOf(const Command& command, const Outcome& outcome);

} // namespace lab
