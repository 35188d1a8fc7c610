#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::codes {

std::vector<racing::Race> races();

} // namespace lab::codes
