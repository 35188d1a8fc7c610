#pragma once

#include "models/patterns/limiter/RequestLog.h"
#include "widgets/views/Plot.h"

namespace lab::limiter {

/// Plots a lane for each algorithm. An allowed request stands as high as the number that were allowed within one window
/// up to it, so whatever is above the limit's line is too much. The plot stops one window after the last request.
Plot lanesPlot(const RequestLog& log, const Layout& layout, const Theme& theme);

} // namespace lab::limiter
