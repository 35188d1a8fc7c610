#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::counters {

std::vector<racing::Race> races();

} // namespace lab::counters
