#pragma once

#include "models/base/Tr.h"

#include <QString>

#include <exception>
#include <utility>

namespace lab {

/// The one way that anything below the widgets reports failure. The message is for the user.
class Failure : public std::exception {
public:
    enum class Kind {
        BadInput,       ///< The request was refused before anything was written.
        Server,         ///< The server sent an error reply that no other kind covers.
        WrongType,      ///< A key holds another type than the command needs.
        Denied,         ///< The server's ACL, a replica or read-only mode forbids it.
        Conflict,       ///< The data is not as a batch expected.
        NoConnection,   ///< The connection failed while no write was in flight.
        UnknownOutcome, ///< A write was sent and its reply was lost.
        Cancelled,
        Overdue,        ///< The work was stopped at a time limit, and the server may still be busy with it.
        TooLargeToUndo, ///< It could not be undone, so nothing was written.  The user may choose to go ahead.
        NoIsolation,    ///< A program was not started, as bubblewrap cannot run on this computer.
    };

    Failure(Kind kind, QString message) : m_kind(kind), m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    Kind kind() const { return m_kind; }
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }
    bool lostConnection() const { return m_kind == Kind::NoConnection || m_kind == Kind::UnknownOutcome; }

    /// Returns whether a write was sent and may have happened. This can be true for other kinds than UnknownOutcome.
    bool isOutcomeUnknown() const { return m_isOutcomeUnknown; }
    void markOutcomeUnknown() { m_isOutcomeUnknown = true; }
    bool operator==(const Failure& other) const { return m_kind == other.m_kind && m_message == other.m_message; }

private:
    Kind m_kind;
    QString m_message;
    QByteArray m_utf8;
    bool m_isOutcomeUnknown = false;
};

/// Throws a BadInput failure, for a request that cannot be carried out as it stands.
[[noreturn]] inline void refuse(const QString& reason)
{
    throw Failure(Failure::Kind::BadInput, reason);
}

/// Runs `work`, which involves another server or a folder. A connection that is lost there becomes a Server failure, so
/// that it is not mistaken for the loss of the server that the user has open.
template <class Work>
auto outsideOpenServer(Work work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        throw failure.lostConnection() ? Failure(Failure::Kind::Server, failure.message()) : failure;
    }
}

} // namespace lab
