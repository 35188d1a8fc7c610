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
        BadInput,       ///< refused before anything was written
        Server,         ///< any other error reply
        WrongType,      ///< a key holds another type than the command needs
        Denied,         ///< by the server's ACL, by a replica or by read-only mode
        Conflict,       ///< the data is not as a batch expected
        NoConnection,   ///< no write was in flight
        UnknownOutcome, ///< a write was sent and its reply was lost
        Cancelled,
        Overdue,        ///< stopped at a time limit; the server may still be at it
        TooLargeToUndo, ///< nothing was written; the user may choose to go ahead
    };

    Failure(Kind kind, QString message) : m_kind(kind), m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    Kind kind() const { return m_kind; }
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }
    bool lostConnection() const { return m_kind == Kind::NoConnection || m_kind == Kind::UnknownOutcome; }

    /// Whether a write was sent and may have happened, whatever then kept its reply away.
    bool isOutcomeUnknown() const { return m_isOutcomeUnknown; }
    void markOutcomeUnknown() { m_isOutcomeUnknown = true; }
    bool operator==(const Failure& other) const { return m_kind == other.m_kind && m_message == other.m_message; }

private:
    Kind m_kind;
    QString m_message;
    QByteArray m_utf8;
    bool m_isOutcomeUnknown = false;
};

/// Fails because of what the user asked for.
[[noreturn]] inline void refuse(const QString& reason)
{
    throw Failure(Failure::Kind::BadInput, reason);
}

/// Runs `work`, which involves another server or a folder. Its troubles must not pass for the loss of the connection.
template <class Work>
auto besideTheServer(Work work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        throw failure.lostConnection() ? Failure(Failure::Kind::Server, failure.message()) : failure;
    }
}

} // namespace lab
