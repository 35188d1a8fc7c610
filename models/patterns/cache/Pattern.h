#pragma once

#include "models/patterns/Pattern.h"

namespace lab::cache {

Pattern pattern();

} // namespace lab::cache
