#pragma once

#include "models/patterns/strings/Operations.h"
#include "widgets/views/Plot.h"

namespace lab::strings {

/// Plots the measured memory against the length, beside what roomByTheRule() gives at each length where it grew.
Plot growthPlot(const std::vector<GrowthStep>& steps, const Theme& theme);

} // namespace lab::strings
