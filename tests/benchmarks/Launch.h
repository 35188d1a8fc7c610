#pragma once

#include <QByteArray>

namespace lab::benchmark {

/// Each pane against the bare window: the time to its data, and its memory.
void launches();
/// The commands and paints of each pane while nothing happens.
void idling();

/// What the program does at launch, with a line once the pane's data is on screen.
int launchAndIdle(const QByteArray& pane);

} // namespace lab::benchmark
