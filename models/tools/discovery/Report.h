#pragma once

#include "models/tools/discovery/ChosenCandidate.h"
#include "models/tools/discovery/Discovery.h"

#include <deque>

namespace lab::discovery {

/// Turns the chosen candidates into findings, and sums up every group. A group that fits a finding's templates by its
/// name alone either joins it or is ignored by its settings. `scale` extrapolates the counts and sizes of an incomplete
/// scan to the whole database.
Discovery report(std::vector<ChosenCandidate> winners, const std::deque<KeyGroup>& groups, const Settings& present,
                 double scale);

} // namespace lab::discovery
