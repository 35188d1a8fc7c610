#pragma once

#include "models/programs/launch/Launch.h"
#include "models/programs/system/FileDescriptor.h"

namespace lab::programs {

/// A launcher that has been started, as the leader of a session of its own.
struct SpawnedLauncher {
    pid_t id = 0;
    FileDescriptor control; ///< The socket on which its reports arrive.
    FileDescriptor output;  ///< The pipe of its program's standard output and error.
};

/// Starts the launcher of a program. QProcess would copy this whole process first, and cannot pass descriptors.
SpawnedLauncher spawnLauncher(const Launch& launch, const QByteArray& client);

} // namespace lab::programs
