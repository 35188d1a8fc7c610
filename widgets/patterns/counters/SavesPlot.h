#pragma once

#include "models/patterns/counters/CountersModel.h"
#include "widgets/views/Plot.h"

namespace lab::counters {

/// Plots one counter's saves and then its present value, and marks what has been counted since the last save.
Plot savesPlot(const Counter* counter, const std::vector<SavedValue>& history, const Theme& theme);

} // namespace lab::counters
