#pragma once

#include "models/patterns/counters/CountersModel.h"
#include "widgets/views/Plot.h"

namespace lab::counters {

/// One counter's saves from left to right and then its present value, with what lies between the last two marked.
Plot savesPlot(const Counter* counter, const std::vector<SavedValue>& history, const Theme& theme);

} // namespace lab::counters
