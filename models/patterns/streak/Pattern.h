#pragma once

#include "models/patterns/Pattern.h"

namespace lab::streak {

Pattern pattern();
void recognise(discovery::Survey& survey);

} // namespace lab::streak
