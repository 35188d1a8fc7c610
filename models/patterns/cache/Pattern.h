#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::cache {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
std::optional<FallbackTable> fallbackTable(const Settings& settings);

} // namespace lab::cache
