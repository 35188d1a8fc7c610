#pragma once

#include "models/undo/RecordedChange.h"
#include "models/undo/UndoPlan.h"

namespace lab {

/// Records the state before and after of everything that an operation's writes touch, without the operation's help.
class Recorder : public WriteObserver {
public:
    /// What happens before a write that could not be undone. Ask fails with TooLargeToUndo.
    enum class TooLarge { Ask, GoAhead };

    explicit Recorder(TooLarge policy) : m_policy(policy) {}

    /// Announces changes, other than deletions, of about the size that `estimate` returns. If they are too large, or
    /// `estimate` itself fails with TooLargeToUndo, the TooLarge policy applies.
    void expect(const std::function<qint64()>& estimate);

    Commands probesFor(Client& client, const Step& step) override;
    void observe(const Replies& before, const Replies& after) override;
    void observeUnknownOutcome() override;
    bool announceDeletion(Client& client, const QByteArrayList& keys) override;

    /// Returns false if something was written that cannot be undone.
    bool isComplete() const { return m_complete; }
    /// Returns whether a write was sent whose effect is not known.
    bool hasLostTrack() const { return m_hasLostTrack; }
    /// Returns why recording failed with TooLargeToUndo, if it did.
    const QString& refusalReason() const { return m_refusalReason; }

    /// Returns what really changed, which is nothing unless isComplete().
    RecordedChange takeChange();

private:
    /// Runs `check`, and applies the TooLarge policy if that finds something which cannot be undone.
    void checkUndoable(const std::function<void()>& check);
    /// Fails with TooLargeToUndo unless the probed write can be merged with the earlier changes to its key.
    void requireJoinable(const KeyProbe& probe) const;
    void observeKey(const KeyProbe& probe, std::span<const Reply> before, std::span<const Reply> after,
                    std::pair<qint64, qint64> clock);
    void keepDeleted(KeyCopy copy);
    void keepChange(const QByteArray& key, const KeyChange& step);
    void giveUp();

    TooLarge m_policy;
    bool m_complete = true;
    bool m_hasLostTrack = false;
    QString m_refusalReason;
    UndoRoom m_room;
    qint64 m_announcedDeletionBytes = 0;
    std::optional<UndoPlan> m_plan; ///< The plan of the step that is under way.
    KeyChanges m_changes;
    DeletedKeys m_deleted;
    QSet<QByteArray> m_deletedNames;
};

} // namespace lab
