#pragma once

#include "models/redis/protocol/Exchange.h"

namespace lab {

/// Returns whether acrossSlots() can run the command.
bool canCrossSlots(const Command& command);

/// Emulates a multi-key command with single-key ones, and returns the reply that one server would. It is not atomic.
Reply acrossSlots(const Exchange& send, const Command& command);

} // namespace lab
