#pragma once

#include "models/patterns/visitors/Trend.h"
#include "widgets/views/Plot.h"

namespace lab::visitors {

/// Plots the visitors against Julian day numbers, and marks the `span` days up to the chosen one.
Plot trendPlot(const Trend& trend, int span, const Theme& theme);

} // namespace lab::visitors
