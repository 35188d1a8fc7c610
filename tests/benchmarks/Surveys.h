#pragma once

namespace lab::benchmark {

/// Discovery and the doctor on a million keys.
void surveys();

} // namespace lab::benchmark
