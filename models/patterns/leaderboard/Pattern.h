#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::leaderboard {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);

} // namespace lab::leaderboard
