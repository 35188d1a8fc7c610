#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::limiter {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
doctor::Checks checks();
std::optional<FallbackTable> fallbackTable(const Settings& settings);

} // namespace lab::limiter
