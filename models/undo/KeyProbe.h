#pragma once

#include "models/undo/KeyChange.h"

#include <span>

namespace lab {

/// Which part of a key to look at around a write, and how to read the answers.
struct KeyProbe {
    /// No more of the entries that a trim cuts off are read.
    static constexpr qint64 mostTrimmedOff = 10'000;
    QByteArray key;
    KeyType type = KeyType::None; ///< None while it is not known
    bool whole = false;
    bool isDeleted = false;     ///< Whether the step does nothing to the key but delete it.
    QByteArrayList elements;    ///< if whole, the fields that have expiries of their own
    bool absoluteExpiry = true; ///< Redis 6.2 only tells the time that is left

    bool fieldExpiries = false;      ///< whether the server has them
    bool memberLookups = false;      ///< whether the server has SMISMEMBER and ZMSCORE
    qint64 pushed = 0;               ///< entries that LPUSH adds, unless whole
    std::optional<qint64> trimmedTo; ///< the length that an LTRIM after that leaves

    qint64 appended = 0;               ///< entries that RPUSH adds, unless whole
    std::optional<Command> entrySet;   ///< an LSET, unless whole
    bool entryRemoved = false;         ///< by an LREM after that
    std::optional<QByteArray> origin;  ///< the old name, if this is the new one of a key that is read whole
    std::optional<QByteArray> partner; ///< the other key of a RENAMENX, unless whole

    /// Takes a write into account if it touches only the ends or one entry of a list, or only the key's name.
    bool follow(const Command& write);

    RecordedPart shape() const;
    Commands reads() const;
    /// `nowMs` is the server's clock, needed without absoluteExpiry. Nothing if a read was refused.
    std::optional<KeyState> parse(std::span<const Reply> replies, qint64 nowMs) const;
};

} // namespace lab
