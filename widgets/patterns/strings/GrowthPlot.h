#pragma once

#include "models/patterns/strings/Operations.h"
#include "widgets/views/Plot.h"

namespace lab::strings {

/// The measured memory against the length, beside what the rule asks for at each length where it grew.
Plot growthPlot(const std::vector<GrowthStep>& steps, const Theme& theme);

} // namespace lab::strings
