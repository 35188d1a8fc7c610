#pragma once

#include "models/patterns/Pattern.h"

namespace lab::strings {

Pattern pattern();

} // namespace lab::strings
