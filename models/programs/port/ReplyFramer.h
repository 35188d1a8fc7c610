#pragma once

#include "models/redis/protocol/Reply.h"

namespace lab::programs {

/// Finds where each reply ends in a server's stream of RESP2 or RESP3, and keeps only its first bytes. The hiredis of
/// Debian 12 reads no RESP3, and any hiredis would hold a whole reply in memory.
class ReplyFramer {
public:
    static constexpr qsizetype mostHeadBytes = 1024;

    /// Takes bytes off the front of `bytes`, up to the end of one reply. Returns whether that end was reached.
    bool consume(QByteArrayView& bytes);
    /// Returns the first bytes of the reply that consume() last worked on.
    const QByteArray& head() const { return m_head; }
    bool isWithinReply() const { return m_missingValues > 0; }

private:
    void takeLine();

    QByteArray m_head;
    QByteArray m_line;          ///< The start of the line that is arriving.
    qint64 m_missingValues = 0; ///< The values of this reply, at any depth, that are announced and not yet whole.
    qint64 m_missingBytes = 0;  ///< The rest of a string that is arriving, with its line break.
};

/// Returns as much of a reply as `head` holds. A map, a set or a push becomes an array, and a number a string.
Reply replyInHead(QByteArrayView head);

} // namespace lab::programs
