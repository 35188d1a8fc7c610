#pragma once

#include "models/undo/KeyProbe.h"
#include "models/undo/WholeKeys.h"

namespace lab {

/// How much more an action may have kept for its undo.
struct UndoRoom {
    static constexpr qint64 mostChangedBytes = 8LL * 1024 * 1024;

    qint64 forChanges = mostChangedBytes;
    qint64 forDeleted = DeletedKeys::mostBytes;
};

/// What has to be read around one step of an action so that it can be undone. Making one settles whether it can be,
/// from the keys' real sizes and from what this server and this user can run. That only reads.
class UndoPlan {
public:
    /// Fails with TooLargeToUndo and the reason if the step could not be undone.
    UndoPlan(Client& client, const Step& step, UndoRoom room);

    /// The same check for keys that later steps will delete. Gives the room that they will take.
    static qint64 checkDeletion(Client& client, const QByteArrayList& keys, qint64 room);
    /// Fails in that way if the bytes do not fit.
    static void requireRoomForChanges(qint64 bytes, qint64 room);

    /// To run before and after the writes.
    Commands reads() const;
    /// Calls `take` with each probe and the range of the replies that are its own.
    void forEachProbe(const std::function<void(const KeyProbe& probe, size_t first, size_t count)>& take) const;
    /// The copy of a key that the step deletes, if that was read beforehand in pages.
    std::optional<KeyCopy> takeCopy(const QByteArray& key);

private:
    qint64 planProbes(const Commands& writes);
    void measureWholeKeys(const Step& step, UndoRoom room);
    void takeType(KeyProbe& probe, const KeySize& size, const Step& step);
    void copyDeletedKeys(const QByteArrayList& keys, qint64 room);
    void findExpiringFields(const Commands& writes);
    void checkTrims();
    void checkRights(const Commands& writes);
    void checkRightsToExpire();

    Client& m_client;
    QMap<QByteArray, KeyProbe> m_probes;
    bool m_absoluteExpiry = true;
    QSet<QByteArray> m_needed; ///< The commands that undo will send.
    QHash<QByteArray, KeyCopy> m_copies;
    bool m_copiesExpire = false;
    bool m_copiedFieldsExpire = false;
};

/// Fails with TooLargeToUndo.
[[noreturn]] void failNotUndoable(const QString& reason);
/// Fails in that way unless this server and this user can run all these commands.
void requireAllowedForUndo(Client& client, const QByteArrayList& commands);

} // namespace lab
