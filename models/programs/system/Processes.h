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

/// Returns whether a thread of a session's processes is working, and not just waiting or sleeping.
bool isSessionBusy(pid_t session);

} // namespace lab::programs
