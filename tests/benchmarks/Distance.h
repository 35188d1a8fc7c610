#pragma once

namespace lab::benchmark {

/// The panes whose keys are known, over a link with 50 ms of round-trip time.
void distance();

} // namespace lab::benchmark
