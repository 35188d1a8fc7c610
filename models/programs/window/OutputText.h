#pragma once

#include <QString>

namespace lab::programs {

/// Returns as much of the end of a program's output as a text view can take ten times a second.
QString endOfOutput(const QByteArray& output);

} // namespace lab::programs
