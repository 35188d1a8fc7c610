#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

#include <functional>

namespace lab {

/// Sends commands and gives one reply for each, error replies included.
using Exchange = std::function<Replies(const Commands&)>;

} // namespace lab
