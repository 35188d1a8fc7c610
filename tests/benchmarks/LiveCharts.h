#pragma once

#include <QByteArray>

/// The panes that have charts, under the fastest traffic.
namespace lab::benchmark {

void frameRates();
/// For ten minutes, each pane in a process of its own and all at once.
void soak();
/// What each of those processes does. It prints a line once its commands panel is full.
int playTrafficForEver(const QByteArray& pane);

} // namespace lab::benchmark
