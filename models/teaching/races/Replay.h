#pragma once

#include "models/teaching/orders/PlayedOrder.h"

/// Tells from a replay that programs no longer act as they did, as after their files were changed.
namespace lab::racing {

/// Returns whether a program has sent another kind of command, or has ended elsewhere, after the same replies.
bool actsDifferently(const PlayedOrder& earlier, const PlayedOrder& later);

/// Returns whether `played`, for which `requested` was asked, cannot be squared with a complete exploration.
bool contradicts(const Exploration& exploration, const Order& requested, const PlayedOrder& played);

} // namespace lab::racing
