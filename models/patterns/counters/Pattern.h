#pragma once

#include "models/patterns/Pattern.h"

namespace lab::counters {

Pattern pattern();

} // namespace lab::counters
