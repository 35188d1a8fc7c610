#pragma once

#include <QtGlobal>

class QProcess;

/// The only code that is specific to an operating system.
namespace lab::platform {

/// Tight ones are 3 GB of memory and 64 MB for a file, with no core dump.
enum class Bounds { None, Tight };

/// Has the system kill `process` when this one ends, however it ends. The tie follows the thread that starts
/// the process, so that thread must outlive it.
void tieToThisProcess(QProcess& process, Bounds bounds);

/// Freezes a running process, or lets it go on. Gives whether that worked.
bool setPaused(const QProcess& process, bool paused);

/// A second descriptor of the same socket; -1 if there can be none.
qintptr duplicateDescriptor(qintptr descriptor);

/// Picks a UTF-8 locale if the environment names none, which Qt would otherwise warn about.
void preferUtf8();

/// Whether a window could be shown.
bool hasDisplay();

} // namespace lab::platform
