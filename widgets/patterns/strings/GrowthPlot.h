#pragma once

#include "models/patterns/strings/Operations.h"
#include "widgets/views/Plot.h"

namespace lab::strings {

/// Plots a string's measured memory against its length, with the prediction of roomByTheRule() wherever it grew.
Plot growthPlot(const std::vector<GrowthStep>& steps, const Theme& theme);

} // namespace lab::strings
