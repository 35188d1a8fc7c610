#pragma once

#include <QtGlobal>

class QProcess;

/// The only code that is specific to an operating system.
namespace lab::platform {

enum class Role {
    Helper,         ///< may use the terminal
    Server,         ///< has a process group of its own, or a shell's job control would wake it while it is paused
    ConfinedServer, ///< also has at most 3 GB of memory and 64 MB for a file, and no core dump
};

/// Has the system kill `process` when this one ends, however it ends. The tie follows the thread that starts
/// the process, so that thread must outlive it.
void tieToThisProcess(QProcess& process, Role role);

/// Freezes a running process, or lets it go on. Gives whether that worked.
bool setPaused(const QProcess& process, bool paused);

/// A second descriptor of the same socket; -1 if there can be none.
qintptr duplicateDescriptor(qintptr descriptor);

/// Picks a UTF-8 locale if the environment names none, which Qt would otherwise warn about.
void preferUtf8();

/// Whether a window could be shown.
bool hasDisplay();

} // namespace lab::platform
