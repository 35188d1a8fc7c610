#include "models/undo/RecordedChange.h"

#include "models/base/Tr.h"

namespace lab {

qint64 RecordedChange::bytes() const
{
    qint64 bytes = m_deleted.memoryBytes();
    for (const KeyChange& change : m_changes)
        bytes += change.bytes();
    return bytes;
}

void RecordedChange::restore(Client& client, Direction direction)
{
    const bool back = direction == Direction::Undo;
    if (!m_deleted.isEmpty())
        back ? m_deleted.requireAbsent(client) : m_deleted.requireUnchanged(client);
    if (m_areChangesUndone != back)
        client.commit(restoringBatch(client, m_changes, direction));
    m_areChangesUndone = back;
    try {
        back ? m_deleted.putBack(client) : m_deleted.deleteAgain(client);
    } catch (const Failure& failure) {
        if (!back)
            throw;
        // It is no conflict that could be skipped: the step holds the only copy of the keys.
        throw Failure(failure.kind() == Failure::Kind::Conflict ? Failure::Kind::Server : failure.kind(),
                      Tr::tr("%1 The deleted keys are not back yet; undo again to go on.").arg(failure.message()));
    }
}

} // namespace lab
