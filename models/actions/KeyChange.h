#pragma once

#include "models/redis/Client.h"

#include <QMap>

namespace lab {

/// How the recorded part of a key is kept.
enum class Shape {
    Nothing,   ///< only its expiry
    Bits,      ///< elements: offset → "0" or "1"
    Text,      ///< content: the whole string
    List,      ///< content: every entry
    ListHead,  ///< content: before, the entries that were trimmed off; after, those that were pushed
    Hash,      ///< elements: field → value
    Set,       ///< elements: member → ""
    SortedSet, ///< elements: member → score
};

/// The part of a key that a write touched, at one moment.
struct KeyState {
    bool exists = false;
    qint64 length = 0;               ///< in bytes for Bits; in entries while a ListHead is probed
    std::optional<qint64> expiresAt; ///< Unix milliseconds
    QMap<QByteArray, std::optional<QByteArray>> elements;
    QMap<QByteArray, qint64> fieldsExpireAt; ///< of those of a hash's elements that have their own expiry
    QByteArrayList content;
    QByteArrayList head; ///< while a ListHead is probed
    QByteArray last;     ///< of a ListHead: the entry that the trim left at the end

    bool operator==(const KeyState&) const = default;
};

struct KeyChange {
    Shape shape = Shape::Nothing;
    KeyState before;
    KeyState after;

    /// Roughly the memory that it takes.
    qint64 bytes() const;
};

using KeyChanges = QMap<QByteArray, KeyChange>;

/// The reads that give the named elements of a key, in order.
Commands elementReads(const QByteArray& key, Shape shape, const QByteArrayList& names);

enum class Direction { Undo, Redo };

/// The batch that takes the touched elements from one recorded state to the other and leaves the rest alone.
/// It expects them as recorded, and complains by name about the first that is not.
Batch restoringBatch(Client& client, const KeyChanges& changes, Direction direction);

} // namespace lab
