#pragma once

#include "models/redis/client/Client.h"
#include "models/tools/values/Rendering.h"

/// Reading a key of unknown type, and a string of any length, in commands that are each quick.
namespace lab::values {

struct KeyLook {
    KeyType type = KeyType::None;
    QByteArray typeName; ///< which tells a module's types apart
    qint64 length = 0;   ///< in bytes or elements
};

KeyLook lookAt(Client& redis, const QByteArray& key);

/// All of it, or if it is too long the part at `offset`. Nothing if the key has gone.
std::optional<Excerpt> readString(Client& redis, const QByteArray& key, qint64 offset);
/// The same of bytes that are at hand.
Excerpt excerptOf(const QByteArray& bytes, qint64 offset);
/// Hands over all of it, piece by piece.
void streamString(Client& redis, const QByteArray& key, const std::function<void(const QByteArray&)>& take);

qint64 countBits(Client& redis, const QByteArray& key);
/// The first set bit at or after `from`, and the last at or before it.
std::optional<qint64> nextSetBit(Client& redis, const QByteArray& key, qint64 from);
std::optional<qint64> previousSetBit(Client& redis, const QByteArray& key, qint64 from);

} // namespace lab::values
