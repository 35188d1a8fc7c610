#pragma once

#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/KeyType.h"

#include <optional>

namespace lab {

/// What a write does to its keys. Batches check types by it, and undo learns from it what to remember.
struct WriteFacts {
    QByteArrayList keys;
    /// The type that the keys must have if they exist; None if any will do.
    KeyType type = KeyType::None;
    /// The fields, members or bit offsets that it touches; nothing if it may touch any part of a key.
    std::optional<QByteArrayList> elements;
};

/// Returns what a write touches, or nothing unless it is one of the writes that operations use.
std::optional<WriteFacts> writeFacts(const Command& command);

/// Returns whether the command is an everyday read, or on the fixed list of connection and introspection commands. For
/// any other, only the server can say.
bool isKnownRead(const Command& command);

/// Returns the type that the command's first key must have, or None if any will do or it is not known.
KeyType typeNeededBy(const Command& command);

/// Returns whether Redis would carry the command out on a key of any type, as SET replaces even a hash.
bool takesAnyType(const Command& command);

/// Returns the command's first key, also for EVAL and BITOP, where that is not the first argument.
QByteArray firstKeyOf(const Command& command);

/// Returns the keys that decide where a command goes in a cluster. For an unknown command it guesses the first
/// argument: a wrong guess costs one redirection.
QByteArrayList keysOf(const Command& command);

} // namespace lab
