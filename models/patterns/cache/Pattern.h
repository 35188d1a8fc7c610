#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::cache {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
std::optional<FallbackTable> fallbackTable(const Settings& settings);

} // namespace lab::cache
