#pragma once

namespace lab::benchmark {

/// An org of 10,000 departments and a graph of 100,000 posts: the first picture, and panning and zooming it.
void scenes();

} // namespace lab::benchmark
