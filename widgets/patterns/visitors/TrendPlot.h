#pragma once

#include "models/patterns/visitors/Trend.h"
#include "widgets/views/Plot.h"

namespace lab::visitors {

/// Days are on the x axis by their Julian numbers. The `span` days up to the chosen one are marked.
Plot trendPlot(const Trend& trend, int span, const Theme& theme);

} // namespace lab::visitors
