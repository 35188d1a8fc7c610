#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::limiter {

std::vector<racing::Race> races();

} // namespace lab::limiter
