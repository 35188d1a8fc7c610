#pragma once

#include "models/patterns/Pattern.h"

namespace lab::tags {

Pattern pattern();

} // namespace lab::tags
