#pragma once

#include "models/programs/launch/Launch.h"

#include <QProcessEnvironment>

namespace lab::programs {

/// The descriptor from which bubblewrap copies the source file of a confined program.
constexpr int sourceDescriptor = 4;

/// Returns the words that start the launcher for a program, within bubblewrap unless it has the host's network.
/// `client` is the program's letter.
QByteArrayList launcherCommand(const Launch& launch, const QByteArray& client);

QProcessEnvironment environmentFor(const Launch& launch);

/// Throws a NoIsolation failure, which says that bubblewrap cannot run for this `cause`, and what the user can do.
[[noreturn]] void failForBubblewrap(const Launch& launch, const QString& cause);

} // namespace lab::programs
