#pragma once

#include "models/undo/Direction.h"

#include <QString>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace lab {

struct Scope;

/// One entry of the undo history: what one action changed.
struct UndoRecord {
    QByteArray action;
    QString title;
    int database = 0;
    qint64 bytes = 0; ///< Roughly the memory that `restore` holds.
    /// Undoes or redoes the action. On a conflict it fails with the name of what has changed. It is null if the
    /// action's effect is unknown.
    std::function<void(Scope&, Direction)> restore;
};

/// The undo and redo stacks. Any thread may use it, and no call waits for Redis with the lock held.
class History {
public:
    /// The memory limit of the undo stack, beyond which the oldest records are dropped.
    static constexpr qint64 mostBytes = 256LL * 1024 * 1024;

    /// Adds a record to the undo stack, and empties the redo stack.
    void add(UndoRecord record);
    void clear();
    /// Empties the redo stack, as is needed after a change that was not recorded.
    void clearRedo();

    /// Returns the title of the record that step() would take.
    std::optional<QString> nextTitle(Direction direction) const;
    /// Undoes or redoes one record and returns its action's name. On a conflict nothing changes, here or in Redis.
    QByteArray step(Scope& scope, Direction direction);
    /// Identifies one record without keeping it alive.
    using RecordId = std::weak_ptr<const UndoRecord>;
    /// Returns the record on which step() last met a conflict.
    RecordId lastConflict() const;
    /// Drops a record, to get past its conflict. Returns false if step() would not take it next in this direction.
    bool skip(Direction direction, const RecordId& id);

private:
    using Stack = std::deque<std::shared_ptr<const UndoRecord>>;

    /// Returns the record that step() would take, or null.
    std::shared_ptr<const UndoRecord> next(Direction direction) const;
    Stack& stack(Direction direction) { return direction == Direction::Undo ? m_undo : m_redo; }

    mutable std::mutex m_mutex;
    Stack m_undo;
    Stack m_redo;
    qint64 m_undoBytes = 0;
    RecordId m_lastConflict;
};

} // namespace lab
