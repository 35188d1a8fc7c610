#pragma once

#include "app/Options.h"
#include "app/Program.h"

namespace lab {

/// The `run` command. Fails if there is no script or no server.
ExitStatus runScript(const Options& options);

} // namespace lab
