#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include <functional>

namespace lab::benchmark {

/// Runs the event loop until `condition` holds and what it brought has been painted. It times each turn that has work.
void paintWhen(QWidget& window, const std::function<bool()>& condition);
/// The same, for so long.
void paintFor(QWidget& window, int ms);
/// Times what a user's gesture would have had the window do.
void asATurn(const std::function<void()>& gesture);

void forgetTurns();
/// Of those since they were last forgotten or reported.
void reportTurns(const QString& what);

} // namespace lab::benchmark
