#pragma once

#include <QByteArray>

namespace lab::benchmark {

/// The key browser on a million keys and on ten million, and its editors on keys of a million elements.
void keys();

/// For a process of its own, whose memory keys() measures: opens the browser, and prints a line once it has settled.
int browseAndIdle(const QByteArray& url);

} // namespace lab::benchmark
