#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

#include <functional>

namespace lab {

/// A function that sends commands and returns one reply for each, error replies included.
using Exchange = std::function<Replies(const Commands&)>;

} // namespace lab
