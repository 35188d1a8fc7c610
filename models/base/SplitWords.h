#pragma once

#include <QByteArrayList>

namespace lab {

/// Splits a line as redis-cli does: at white space, except within double quotes (with `\n`, `\xff` and their
/// like) or single quotes.
QByteArrayList splitWords(const QByteArray& line);

} // namespace lab
