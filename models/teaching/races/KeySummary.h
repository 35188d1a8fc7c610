#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::racing {

/// What the contest's keys hold, in few words: a line for each, which names its key unless there is only the one.
QString summarizeKeys(const RaceSetup& raceSetup, Scope& scope);

} // namespace lab::racing
