#pragma once

#include <QByteArray>
#include <QString>

namespace lab {

enum class KeyType { None, String, List, Set, SortedSet, Hash, Stream, Other };

/// From a reply to TYPE. A module's type is Other, and so is one of Redis's own that the app cannot read.
KeyType keyTypeNamed(const QByteArray& name);

/// As TYPE spells it.
QByteArray typeName(KeyType type);

/// For a sentence: "a sorted set".
QString describe(KeyType type);

/// The same from a reply to TYPE, which also tells the Other types apart: "an array".
QString describeTypeNamed(const QByteArray& name);

/// The command that gives the number of bytes or elements; empty if there is none.
QByteArray lengthCommand(KeyType type);

} // namespace lab
