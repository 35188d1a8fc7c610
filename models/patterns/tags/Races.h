#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::tags {

std::vector<racing::Race> races();

} // namespace lab::tags
