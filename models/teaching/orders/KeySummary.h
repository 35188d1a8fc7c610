#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::racing {

/// Returns what a race's keys hold, briefly: a line for each, which names its key unless there is only one.
QString summarizeKeys(const RaceSetup& raceSetup, Scope& scope);

} // namespace lab::racing
