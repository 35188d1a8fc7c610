#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::cache {

std::vector<racing::Race> races();

} // namespace lab::cache
