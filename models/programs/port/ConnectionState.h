#pragma once

#include "models/redis/protocol/Command.h"

namespace lab::programs {

/// What a program's commands have done to its connection: a transaction, watched keys, subscriptions, and whether the
/// server answers. It is worked out from the commands and replies as they pass.
class ConnectionState {
public:
    /// Takes note of a command that is being sent. Returns whether the server will answer it.
    bool follow(const Command& command);
    /// Returns whether a reply, given by its first bytes, answers `awaited`, which is the oldest command without an
    /// answer, or null. A published message answers nothing, nor do all but the last confirmation of a SUBSCRIBE.
    bool isAnswer(QByteArrayView head, const Command* awaited);

    /// Returns whether another client can come in between this command and the one before it, to any effect. That is
    /// not so for a greeting, and a transaction only happens at its EXEC.
    bool isStep(const Command& command) const;

    bool isInTransaction() const { return !m_transaction.empty(); }
    /// Returns MULTI and the commands that have been queued since.
    const Commands& transaction() const { return m_transaction; }
    const QByteArrayList& watchedKeys() const { return m_watchedKeys; }
    bool isSubscribed() const { return m_isSubscribed; }

private:
    Commands m_transaction;
    QByteArrayList m_watchedKeys;
    bool m_isSubscribed = false;
    bool m_speaksResp3 = false; ///< Whether its subscriptions were confirmed by pushes, as its messages then are.
    bool m_repliesAreOff = false;
    bool m_skipsNextReply = false;
};

/// Returns whether the command has this name, in any case. Like the server, it reads a name only up to a zero byte.
inline bool isNamed(const Command& command, const char* name)
{
    return qstricmp(command.words().first().constData(), name) == 0;
}

} // namespace lab::programs
