#pragma once

#include <QByteArray>
#include <QString>

namespace lab {

enum class KeyType { None, String, List, Set, SortedSet, Hash, Stream, Other };

/// Parses a reply to TYPE. A module's type is Other, and so is one of Redis's own that the app cannot read.
KeyType keyTypeNamed(const QByteArray& name);

/// Returns the type's name as TYPE spells it.
QByteArray typeName(KeyType type);

/// Returns the type as a phrase for a sentence, such as "a sorted set".
QString describe(KeyType type);

/// Returns a phrase for a reply to TYPE. Unlike describe(), it tells the Other types apart, as in "an array".
QString describeTypeNamed(const QByteArray& name);

/// Returns the command that counts a key's bytes or elements, or an empty string if there is none.
QByteArray lengthCommand(KeyType type);

} // namespace lab
