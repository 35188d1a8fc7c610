#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::sessions {

std::vector<racing::Race> races();

} // namespace lab::sessions
