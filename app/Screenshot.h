#pragma once

#include "app/Options.h"
#include "app/Program.h"

namespace lab {

/// The `screenshot` command. Without a connection it saves the window that says so, and then fails.
ExitStatus takeScreenshot(const Options& options);

} // namespace lab
