#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::locks {

std::vector<racing::Race> races();

} // namespace lab::locks
