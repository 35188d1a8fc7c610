#pragma once

/// Each function here restricts this process and all that it starts, and returns whether that worked.
namespace lab::programs::launcher {

/// Forbids Unix sockets, which a network namespace does not shut out. The user's own Redis may listen on one.
bool forbidSocketFiles();

/// Limits what exceededLimit() would see too late or not at all, and lets the rest of the computer go first.
bool limitResources();

} // namespace lab::programs::launcher
