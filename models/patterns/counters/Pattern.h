#pragma once

#include "models/patterns/Pattern.h"

namespace lab::counters {

Pattern pattern();
void recognise(discovery::Survey& survey);

} // namespace lab::counters
