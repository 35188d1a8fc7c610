#pragma once

#include "models/patterns/Pattern.h"

namespace lab::streak {

Pattern pattern();

} // namespace lab::streak
