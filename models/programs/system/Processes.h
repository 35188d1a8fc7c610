#pragma once

#include "models/programs/system/FileDescriptor.h"

#include <QString>

/// What Linux tells about other processes.
namespace lab::programs {

/// Returns whether the other end of a TCP connection within this computer belongs to the user who runs the lab. It is
/// false once that end has closed, as the system then forgets whose it was.
bool isPeerOurs(const FileDescriptor& connection);

/// Returns a short name of the process at the other end of such a connection, such as "php cart.php", or nothing.
QString peerProgramName(const FileDescriptor& connection);

enum class Activity {
    Waiting,  ///< It waits for input, a lock or another process. Java's and JavaScript's timers look like this too.
    Sleeping, ///< It will go on by itself.
    Working,
};

/// Returns what the most active thread of a session's processes is doing.
Activity activityOfSession(pid_t session);

} // namespace lab::programs
