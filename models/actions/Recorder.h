#pragma once

#include "models/actions/KeyProbe.h"

namespace lab {

/// Notes, beneath an operation, the state before and after of everything that its writes touch.
class Recorder : public WriteObserver {
public:
    static constexpr qint64 mostBytes = 8LL * 1024 * 1024;

    /// Ask fails with TooLargeToUndo, but only while nothing has been written.
    enum class TooLarge { Ask, GoAhead };

    explicit Recorder(TooLarge policy) : m_policy(policy) {}

    /// Announces that about this much more will have to be kept.
    void expect(qint64 bytes);

    Commands probesFor(Client& client, const Commands& writes) override;
    void observe(const Replies& before, const Replies& after) override;

    /// False if something was written that cannot be undone.
    bool isComplete() const { return m_complete; }
    /// What really changed; nothing unless complete.
    KeyChanges takeChanges();

private:
    void plan(const Commands& writes);
    qint64 measureWholeKeys(Client& client, const Commands& writes);
    void findExpiringFields(Client& client, const Commands& writes);
    void merge(const KeyProbe& probe, KeyState before, KeyState after);
    void extend(KeyChange& known, const KeyChange& step);
    void giveUp();
    /// Asks with this reason, or else gives up.
    void meetLimit(const QString& reason);

    TooLarge m_policy;
    bool m_complete = true;
    bool m_hasWritten = false;
    qint64 m_bytes = 0;
    QMap<QByteArray, KeyProbe> m_probes;
    KeyChanges m_changes;
};

} // namespace lab
