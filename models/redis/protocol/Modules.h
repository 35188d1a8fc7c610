#pragma once

#include <QByteArray>

namespace lab {

/// The well-known module that a command such as `BF.ADD` belongs to, in any case; empty for any other word.
QByteArray moduleOf(const QByteArray& command);

} // namespace lab
