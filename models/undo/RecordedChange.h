#pragma once

#include "models/undo/DeletedKeys.h"
#include "models/undo/KeyChange.h"

namespace lab {

/// All that one action did to the keys, in a form that can be undone and redone.
class RecordedChange {
public:
    /// No key may be both in `changes` and in `deleted`.
    RecordedChange(KeyChanges changes, DeletedKeys deleted)
        : m_changes(std::move(changes)), m_deleted(std::move(deleted))
    {}

    bool isEmpty() const { return m_changes.isEmpty() && m_deleted.isEmpty(); }
    /// Returns roughly the memory that the change takes.
    qint64 bytes() const;

    /// Undoes or redoes the change. On a conflict it changes nothing, and fails with the name of what has changed.
    /// After any other failure it can be called again, and goes on from where it stopped.
    void restore(Client& client, Direction direction);

private:
    KeyChanges m_changes;
    DeletedKeys m_deleted;
    bool m_areChangesUndone = false;
};

} // namespace lab
