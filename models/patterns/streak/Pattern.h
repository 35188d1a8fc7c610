#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::streak {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);

} // namespace lab::streak
