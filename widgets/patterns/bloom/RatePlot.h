#pragma once

#include "models/patterns/bloom/BitsModel.h"
#include "widgets/views/Plot.h"

namespace lab::bloom {

/// Returns a share as a percentage with three significant digits at most.
QString rateText(double rate);

/// Returns the curve along which a filter's rate rises with its items, with its plan and its measured rate.
Plot ratePlot(const FilterReading& reading, const Theme& theme);

} // namespace lab::bloom
