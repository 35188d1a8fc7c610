#pragma once

#include "models/patterns/codes/Operations.h"

/// Situations in which the naive recipe goes wrong, played through the real operations on the pending code, or on a new
/// one.
namespace lab::codes {

struct Guessed {
    qint64 wrong = 0;           ///< guesses that were looked at
    qint64 locked = 0;          ///< guesses that were not
    Status status = Status::Ok; ///< of the last guess, which is right
};

/// Guesses wrong so many times, and then right.
Guessed guess(Context& context, const Layout& layout, const QByteArray& phone, qint64 tries, Recipe recipe);

/// A second submission arrives just before the first one writes. Gives how many of the two passed.
qint64 submitTwice(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe);

} // namespace lab::codes
