#pragma once

#include "app/Options.h"
#include "app/Program.h"

namespace lab {

/// Runs `keyspace-lab run`. Throws a Failure if there is no script or no server.
ExitStatus runScript(const Options& options);

/// Runs `keyspace-lab screenshot`. Without a connection it saves a picture of the disconnected window, and then fails.
ExitStatus takeScreenshot(const Options& options);

/// Runs `keyspace-lab check`: tries what the program needs from this computer, and prints each result with its remedy.
/// It leaves the user's data and settings alone. It needs a QGuiApplication, but no display.
ExitStatus checkReadiness(bool json);

} // namespace lab
