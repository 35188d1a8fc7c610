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

/// What one action changed.
struct Record {
    QByteArray action;
    QString title;
    int database = 0;
    qint64 bytes = 0; ///< Roughly the memory that `restore` holds.
    /// On a conflict it fails with the name of what has changed. It is empty if nobody knows what the action did.
    std::function<void(Scope&, Direction)> restore;
};

/// The undo and redo stacks. Safe across threads; no call waits for Redis with the lock held.
class History {
public:
    /// Beyond this the oldest records go.
    static constexpr qint64 mostBytes = 256LL * 1024 * 1024;

    /// Empties the redo stack.
    void add(Record record);
    void clear();
    /// For a change that was not recorded.
    void clearRedo();

    /// The title of the record that step() would take.
    std::optional<QString> nextTitle(Direction direction) const;
    /// Undoes or redoes one record and gives its action's name. On a conflict nothing changes, here or in Redis.
    QByteArray step(Scope& scope, Direction direction);
    /// Stands for one record without keeping it.
    using Mark = std::weak_ptr<const Record>;
    /// The record on which step() last met a conflict.
    Mark lastConflict() const;
    /// Forgets that record, as the way past its conflict. False if step() would not take it next in this direction.
    bool skip(Direction direction, const Mark& mark);

private:
    using Stack = std::deque<std::shared_ptr<const Record>>;

    /// Returns the record that step() would take, or null.
    std::shared_ptr<const Record> next(Direction direction) const;
    Stack& stack(Direction direction) { return direction == Direction::Undo ? m_undo : m_redo; }

    mutable std::mutex m_mutex;
    Stack m_undo;
    Stack m_redo;
    qint64 m_undoBytes = 0;
    Mark m_lastConflict;
};

} // namespace lab
