#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::counters {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
/// Words that mark a key as a counter even if it belongs to a job queue.
extern const discovery::Vocabulary statisticWords;

} // namespace lab::counters
