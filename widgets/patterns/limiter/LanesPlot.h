#pragma once

#include "models/patterns/limiter/RequestLog.h"
#include "widgets/views/Plot.h"

namespace lab::limiter {

/// Plots a lane for each algorithm. An allowed request's height is the number allowed in the window that ends with it,
/// so any point above the limit's line exceeds the limit. The plot stops one window after the last request.
Plot lanesPlot(const RequestLog& log, const Layout& layout, const Theme& theme);

} // namespace lab::limiter
