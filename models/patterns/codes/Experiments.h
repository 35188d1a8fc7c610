#pragma once

#include "models/patterns/codes/Operations.h"

/// Situations in which the naive recipe goes wrong. Each uses the pending code, or issues one if there is none.
namespace lab::codes {

struct GuessResult {
    qint64 wrong = 0;           ///< The guesses that were compared with the code.
    qint64 locked = 0;          ///< The guesses that were turned away because the code was locked.
    Status status = Status::Ok; ///< The outcome of the last guess, which is the right code.
    LAB_RESULT_FIELDS(wrong, locked, status)
};

/// Submits `tries` wrong codes, and then the right one.
GuessResult guess(Context& context, const Layout& layout, const QByteArray& phone, qint64 tries, Recipe recipe);

/// Submits the code a second time just before the first submission writes. Returns how many of the two passed.
qint64 submitTwice(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe);

} // namespace lab::codes
