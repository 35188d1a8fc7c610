#pragma once

#include "models/patterns/limiter/RequestLog.h"
#include "widgets/views/Plot.h"

namespace lab::limiter {

/// A lane for each algorithm. An allowed request stands as high as the number that were allowed within one window's
/// time up to it, so whatever rises above the limit's line was let through. It stops one window after the last request.
Plot lanesPlot(const RequestLog& log, const Layout& layout, const Theme& theme);

} // namespace lab::limiter
