#pragma once

#include "models/discovery/Discovery.h"
#include "models/discovery/Verdict.h"

#include <deque>

namespace lab::discovery {

/// Turns verdicts into findings and territories. A group that fits a finding's templates by its name alone either
/// joins it or is ignored by its settings. Weights are multiplied by `scale`.
Discovery report(std::vector<Verdict> verdicts, const std::deque<Group>& groups, const Settings& present, double scale);

} // namespace lab::discovery
