#pragma once

#include <QByteArrayList>

namespace lab::paste {

/// Whether the command takes a number as its word at `index`, which may be the one after the last of `words`.
bool takesNumberAt(const QByteArrayList& words, qsizetype index);

/// The indices of the words that name a number instead of giving it, such as `nowSeconds` in the place of a score.
QList<qsizetype> namedNumbersIn(const QByteArrayList& words);

} // namespace lab::paste
