#pragma once

#include <QByteArray>
#include <QHash>

namespace lab::paste {

/// The commands of Redis 8.8 in capitals, each with its number of words as `COMMAND` gives it: the name counts, and
/// -3 means at least 3.
const QHash<QByteArray, int>& arities();

} // namespace lab::paste
