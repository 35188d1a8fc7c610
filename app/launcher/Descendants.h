#pragma once

#include "models/programs/launch/LauncherProtocol.h"

#include <optional>

namespace lab::programs::launcher {

/// Kills every process below this one, and waits for them. This one must be their subreaper, or process 1.
void killDescendants();

/// Returns the limit that the processes in /proc exceed together, if any. It is meant for a process 1, which sees only
/// its descendants there.
std::optional<Report::Kind> exceededLimit();

} // namespace lab::programs::launcher
