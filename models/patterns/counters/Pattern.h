#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::counters {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);

} // namespace lab::counters
