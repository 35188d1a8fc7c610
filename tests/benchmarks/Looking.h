#pragma once

namespace lab::benchmark {

/// What opening panes, editing and idling cost a server that holds the demo data among a million other keys.
void looking();

} // namespace lab::benchmark
