#pragma once

namespace lab::benchmark {

/// A million visitors and a post to 100,000 followers: against `redis-cli --pipe`, and as the window feels them.
void bulkWork();

} // namespace lab::benchmark
