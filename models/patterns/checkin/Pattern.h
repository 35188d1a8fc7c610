#pragma once

#include "models/patterns/Pattern.h"

namespace lab::checkin {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();

} // namespace lab::checkin
