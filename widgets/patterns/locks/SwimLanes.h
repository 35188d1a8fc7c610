#pragma once

#include "models/patterns/locks/LockLog.h"
#include "widgets/views/Plot.h"

namespace lab::locks {

/// Plots a lane for each client in rivals(), the first on top, and one for all others. A bar spans a lock's validity.
Plot swimLanes(const LockLog& log, const Theme& theme);

/// Returns the client of rivals() whose lane is at this y of the plot, or an empty name if there is none.
QByteArray rivalAt(double height);

} // namespace lab::locks
