#pragma once

#include "models/patterns/Pattern.h"

namespace lab::cache {

Pattern pattern();
void recognise(discovery::Survey& survey);
std::optional<Roster> roster(const Settings& settings);

} // namespace lab::cache
