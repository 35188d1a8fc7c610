#pragma once

#include "models/patterns/Pattern.h"

namespace lab::leaderboard {

Pattern pattern();
void recognise(discovery::Survey& survey);

} // namespace lab::leaderboard
