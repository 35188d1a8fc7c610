#pragma once

#include "models/patterns/Pattern.h"

namespace lab::org {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();

} // namespace lab::org
