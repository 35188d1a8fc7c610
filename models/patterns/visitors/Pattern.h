#pragma once

#include "models/patterns/Pattern.h"

namespace lab::visitors {

Pattern pattern();
void recognise(discovery::Survey& survey);

} // namespace lab::visitors
