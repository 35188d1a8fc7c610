#pragma once

namespace lab::benchmark {

/// Measures the cost of an order of two programs, the time to the first failing one, and the rate through the port.
void userPrograms();

} // namespace lab::benchmark
