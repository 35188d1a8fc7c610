#pragma once

#include "models/patterns/Pattern.h"

namespace lab::locks {

Pattern pattern();

} // namespace lab::locks
