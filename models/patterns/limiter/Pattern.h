#pragma once

#include "models/patterns/Pattern.h"

namespace lab::limiter {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();
std::optional<Roster> roster(const Settings& settings);

} // namespace lab::limiter
