#pragma once

#include "models/patterns/locks/LockLog.h"
#include "widgets/views/Plot.h"

namespace lab::locks {

/// A lane for each rival, the first on top, and one for any other client. A bar lasts as long as a lock is valid.
Plot swimLanes(const LockLog& log, const Theme& theme);

/// The rival whose lane is at this height; empty if it is nobody's.
QByteArray rivalAt(double height);

} // namespace lab::locks
