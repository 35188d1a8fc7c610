#pragma once

#include "models/patterns/Pattern.h"

namespace lab::tags {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();

} // namespace lab::tags
