#pragma once

#include <QByteArrayList>

#include <optional>

/// What can be said of a command without a server. Names may be in any case, and `words` start with the name.
namespace lab::paste {

/// Empty for what is too long to be a name, so that asking once for each word of a line stays cheap.
QByteArray capitals(const QByteArray& name);

/// A command of Redis or of a module, or something in one of the groups of actions.
bool isStepName(const QByteArray& name);

/// Whether one wrong, missing, added or swapped letter is all that keeps it from being a command.
bool isNearlyCommand(const QByteArray& name);

/// Where the fields and values, or the scores and members, start. `name` is in capitals.
std::optional<qsizetype> startOfPairs(const QByteArray& name, const QByteArrayList& words);

/// Whether the command cannot end after these words.
bool lacksArgument(const QByteArrayList& words);

/// Whether the server might accept these words, going mostly by their number.
bool fitsCommand(const QByteArrayList& words);

/// Whether any number of keys or values may follow, but never an option.
bool takesOnlyData(const QByteArray& name);

/// Whether the command takes a number as its word at `index`, which may be the one after the last of `words`.
bool takesNumberAt(const QByteArrayList& words, qsizetype index);

/// The indices of the words that name a number instead of giving it, such as `nowSeconds` in the place of a score.
QList<qsizetype> namedNumbersIn(const QByteArrayList& words);

} // namespace lab::paste
