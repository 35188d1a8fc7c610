#pragma once

#include <QByteArray>

namespace lab::benchmark {

/// A leaderboard and sessions of ten million: browsing them, writing to them from outside, and cleaning them.
void rows();

/// For a process of its own, whose memory rows() measures: jumps about in the pane, and then prints a line.
int jumpAndIdle(const QByteArray& url, const QByteArray& pane);

} // namespace lab::benchmark
