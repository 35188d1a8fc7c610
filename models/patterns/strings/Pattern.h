#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::strings {

Pattern pattern();

} // namespace lab::strings
