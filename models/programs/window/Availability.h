#pragma once

#include "models/server/OpenServer.h"

namespace lab::programs {

/// Returns why no program may reach this server through the window, or nothing if one may.
std::optional<QString> whyNoPrograms(const OpenServer& server);

/// Returns the address of the sandbox for a program. It refuses if no program may reach it, or it is not running.
Endpoint sandboxForPrograms(const OpenServer& server);

} // namespace lab::programs
