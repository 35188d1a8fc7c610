#pragma once

#include <QByteArrayView>

namespace lab::paste {

/// Returns whether a line without a prompt is program text, SQL or a shell's, though it may start with a command's
/// name. `inProgram` says that the lines above it are, which settles words that both have, such as Python's `del`.
bool isProgramText(QByteArrayView line, bool inProgram);

} // namespace lab::paste
