#pragma once

#include "models/patterns/Pattern.h"

namespace lab::locks {

Pattern pattern();
void recognise(discovery::Survey& survey);
doctor::Care care();
std::optional<Roster> roster(const Settings& settings);

} // namespace lab::locks
