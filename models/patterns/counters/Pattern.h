#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::counters {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
extern const discovery::Vocabulary statisticWords; ///< Words that make a job queue's number a counter all the same.

} // namespace lab::counters
