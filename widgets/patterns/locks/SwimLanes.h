#pragma once

#include "models/patterns/locks/LockLog.h"
#include "widgets/views/Plot.h"

namespace lab::locks {

/// Plots a lane for each rival, the first on top, and one for all other clients. A bar lasts while a lock is valid.
Plot swimLanes(const LockLog& log, const Theme& theme);

/// Returns the rival whose lane is at this height, or an empty name if there is none.
QByteArray rivalAt(double height);

} // namespace lab::locks
