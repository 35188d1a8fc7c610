#pragma once

#include <QtGlobal>

class QProcess;

/// The code that is specific to an operating system, but for that which runs users' programs.
namespace lab::platform {

/// What a child process is for, which decides how it is set up.
enum class Role {
    Helper,         ///< It may use the terminal.
    Server,         ///< It has a process group of its own, or a shell's job control would wake it while it is paused.
    ConfinedServer, ///< It is a Server with at most 3 GB of memory, 64 MB for a file, and no core dump.
};

/// Has the system kill `process` when this one ends, however it ends. The tie follows the thread that starts
/// the process, so that thread must outlive it.
void tieToThisProcess(QProcess& process, Role role);

/// Suspends or resumes a running process. Returns whether that worked.
bool setPaused(const QProcess& process, bool paused);

/// Returns a second descriptor of the same socket, or -1 if there can be none.
qintptr duplicateDescriptor(qintptr descriptor);

/// Picks a UTF-8 locale if the environment names none, which Qt would otherwise warn about.
void preferUtf8();

/// Returns whether a window could be shown.
bool hasDisplay();

} // namespace lab::platform
