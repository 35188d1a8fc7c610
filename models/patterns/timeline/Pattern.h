#pragma once

#include "models/patterns/Pattern.h"

namespace lab::timeline {

Pattern pattern();

} // namespace lab::timeline
