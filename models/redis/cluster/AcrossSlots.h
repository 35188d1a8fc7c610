#pragma once

#include "models/redis/protocol/Exchange.h"

namespace lab {

/// Returns whether acrossSlots() can run the command.
bool canCrossSlots(const Command& command);

/// Returns what one server would for a command with several keys, by combining commands with one. It is not atomic.
Reply acrossSlots(const Exchange& send, const Command& command);

} // namespace lab
