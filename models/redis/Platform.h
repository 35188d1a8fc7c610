#pragma once

class QProcess;

/// The only code that is specific to an operating system.
namespace lab::platform {

/// Has the system kill `process` when this one ends, however it ends. The tie follows the thread that starts
/// the process, so start it from the main thread.
void tieToThisProcess(QProcess& process);

/// Picks a UTF-8 locale if the environment names none, which Qt would otherwise warn about.
void preferUtf8();

/// Whether a window could be shown.
bool hasDisplay();

} // namespace lab::platform
