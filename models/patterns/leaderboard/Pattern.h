#pragma once

#include "models/patterns/Pattern.h"

namespace lab::leaderboard {

Pattern pattern();

} // namespace lab::leaderboard
