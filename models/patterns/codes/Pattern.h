#pragma once

#include "models/patterns/Pattern.h"

namespace lab::codes {

Pattern pattern();

} // namespace lab::codes
