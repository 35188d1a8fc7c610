#pragma once

#include "models/patterns/Pattern.h"

namespace lab::checkin {

Pattern pattern();

} // namespace lab::checkin
