#pragma once

#include "models/actions/KeyChange.h"

#include <span>

namespace lab {

/// Which part of a key to look at around a write, and how to read the answers.
struct KeyProbe {
    QByteArray key;
    KeyType type = KeyType::None; ///< None while it is not known
    bool whole = false;
    QByteArrayList elements;    ///< unless whole
    bool absoluteExpiry = true; ///< Redis 6.2 only tells the time that is left

    bool fieldExpiries = false;      ///< whether the server has them
    qint64 pushed = 0;               ///< entries that LPUSH adds, unless whole
    std::optional<qint64> trimmedTo; ///< the length that an LTRIM after that leaves

    /// Takes a write into account as a push at the head of a list, or the trim after it, if that is what it is.
    bool followPush(const Command& write);

    Shape shape() const;
    Commands reads() const;
    /// `nowMs` is the server's clock, needed without absoluteExpiry. Nothing if a read was refused.
    std::optional<KeyState> parse(std::span<const Reply> replies, qint64 nowMs) const;
};

} // namespace lab
