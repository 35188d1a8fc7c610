#pragma once

#include "models/patterns/Pattern.h"

namespace lab::visitors {

Pattern pattern();

} // namespace lab::visitors
