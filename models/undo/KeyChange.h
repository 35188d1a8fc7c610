#pragma once

#include "models/redis/client/Client.h"
#include "models/undo/Direction.h"

#include <QMap>

namespace lab {

/// How the recorded part of a key is kept.
enum class RecordedPart {
    Nothing,   ///< only its expiry
    Bits,      ///< elements: offset → "0" or "1"
    Text,      ///< content: the whole string
    List,      ///< content: every entry
    ListHead,  ///< content: before, the entries that were trimmed off; after, those that were pushed
    ListSpan,  ///< content: the entries from `start` on that were replaced, removed or appended
    Moved,     ///< only whether it exists: it was renamed to or from its `partner`
    NewStream, ///< content: the id, fields and values of the one entry that made it
    Hash,      ///< elements: field → value
    Set,       ///< elements: member → ""
    SortedSet, ///< elements: member → score
};

/// The part of a key that a write touched, at one moment.
struct KeyState {
    bool exists = false;
    qint64 length = 0;               ///< in bytes for Bits; in entries for a ListSpan, and while a ListHead is probed
    std::optional<qint64> expiresAt; ///< Unix milliseconds
    QMap<QByteArray, std::optional<QByteArray>> elements;
    QMap<QByteArray, qint64> fieldsExpireAt; ///< of those of a hash's elements that have their own expiry
    QByteArrayList content;
    QByteArrayList head; ///< while a list is probed: its first entries, or those on either side of one that is removed
    QByteArray last;     ///< of a ListHead: the entry that the trim left at the end

    bool operator==(const KeyState&) const = default;
};

struct KeyChange {
    /// For a key whose server failed before it said what the write had done: how to tell later.
    struct Unsure {
        Commands reads;
        Replies before;
        /// For the new name of a renamed key: the reply to the second read, its contents, if the write happened.
        std::optional<Reply> renamedContents;
    };
    RecordedPart shape = RecordedPart::Nothing;
    KeyState before;
    KeyState after;
    qint64 start = 0;
    QByteArray partner;
    bool isWhole = false; ///< Whether the key was deleted, so that `before` is all of it.
    /// Of an entry that was removed from a list: the one before it and the one after it. Of a push: the former head.
    QByteArrayList neighbours;
    std::optional<Unsure> unsure;

    /// Roughly the memory that it takes.
    qint64 bytes() const;
};

using KeyChanges = QMap<QByteArray, KeyChange>;

/// The read that gives one bit, field or member of a key.
Command elementRead(const QByteArray& key, RecordedPart shape, const QByteArray& name);

/// The commands that restoringBatch() may use for a key of this shape, besides those that set its expiry.
QByteArrayList commandsToRestore(RecordedPart shape);

/// Removes the entry at `index` of a list of this length. Redis removes by value, so it first gets one that no other
/// has.
void removeListEntry(Batch& batch, const QByteArray& key, qint64 index, qint64 length);

/// Adds to a batch the commands that take a key from the state `from` to its recorded state in this direction, with
/// the expectation that it is still in `from`.
void addRestoringCommands(Client& client, Batch& batch, const QByteArray& key, const KeyChange& change,
                          const KeyState& from, Direction direction);

} // namespace lab
