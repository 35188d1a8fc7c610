#pragma once

#include "models/patterns/Pattern.h"

namespace lab::org {

Pattern pattern();

} // namespace lab::org
