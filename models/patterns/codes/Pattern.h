#pragma once

#include "models/patterns/Pattern.h"

namespace lab::codes {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();

} // namespace lab::codes
