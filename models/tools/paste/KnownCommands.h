#pragma once

#include <QByteArrayList>

#include <optional>

/// These functions judge a command without a server. Names may be in any case, and `words` start with the name.
namespace lab::paste {

/// Returns the name in capitals, or an empty string if it is too long for a name, which keeps long lines cheap.
QByteArray capitals(const QByteArray& name);

/// Returns whether the name is a command of Redis or of a module, or lies in one of the groups of actions.
bool isStepName(const QByteArray& name);

/// Returns whether one wrong, missing, added or swapped letter is all that keeps the name from being a command.
bool isNearlyCommand(const QByteArray& name);

/// Returns where the fields and values, or the scores and members, start. `name` is in capitals.
std::optional<qsizetype> startOfPairs(const QByteArray& name, const QByteArrayList& words);

/// Returns whether the command cannot end after these words.
bool lacksArgument(const QByteArrayList& words);

/// Returns whether the server might accept these words, going mostly by their number.
bool fitsCommand(const QByteArrayList& words);

/// Returns whether any number of keys or values may follow the command, but never an option.
bool takesOnlyData(const QByteArray& name);

/// Returns whether the command takes a number as its word at `index`, which may be the one after the last of `words`.
bool takesNumberAt(const QByteArrayList& words, qsizetype index);

/// Returns the indices of the words that name a number instead of giving it, such as `nowSeconds` for a score.
QList<qsizetype> namedNumbersIn(const QByteArrayList& words);

} // namespace lab::paste
