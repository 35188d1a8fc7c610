#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::leaderboard {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
extern const discovery::Vocabulary lowestFirstWords; ///< Words for a board on which the lowest score wins.

} // namespace lab::leaderboard
