#pragma once

#include "models/patterns/Pattern.h"

namespace lab::limiter {

Pattern pattern();

} // namespace lab::limiter
