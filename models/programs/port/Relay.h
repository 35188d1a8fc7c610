#pragma once

#include "models/programs/port/ConnectionState.h"
#include "models/programs/port/ReplyFramer.h"
#include "models/programs/port/RequestParser.h"
#include "models/programs/system/Channel.h"
#include "models/programs/system/PollSet.h"

#include <deque>

namespace lab::programs {

/// A program's command that has passed, with its reply. It is valid only during the call that receives it.
struct RelayedCommand {
    const Command& command;
    /// The first bytes of the reply, for replyInHead(). It is empty if no reply came.
    QByteArrayView replyHead;
    std::chrono::microseconds elapsed;
    bool startsRoundTrip = false; ///< Whether the connection had all its replies when the program sent the command.
    bool isQueued = false;        ///< Whether it came after a MULTI. That includes the EXEC.
    const QByteArrayList& watchedKeys; ///< The keys that the connection was watching when it was sent.
};

/// How many bytes a program has sent to a sandbox, and received from it.
struct Traffic {
    qint64 sent = 0;
    qint64 received = 0;

    Traffic& operator+=(Traffic other)
    {
        sent += other.sent;
        received += other.received;
        return *this;
    }
};

using CommandObserver = std::function<void(const RelayedCommand&)>;

/// Whether commands pass at once, or each step waits for Relay::release().
enum class Holding { Off, EachStep };

/// One connection of a program, joined to a connection of its own to a sandbox. That one is logged in as a user who
/// may not administer the server. Commands and replies pass unchanged, except what would log in as another user.
class Relay {
public:
    Relay(FileDescriptor program, QByteArray socketPath, Holding holding, CommandObserver observer);

    /// Adds what the relay waits for. It must live until `polls` has been served.
    void watch(PollSet& polls);
    bool isClosed() const { return m_server.isAtEnd() && m_program.unsentBytes() == 0; }

    /// Ends the connection to the server. The program still gets what was meant for it, and then `error`, if given.
    void hangUp(const QByteArray& error = {});

    /// Returns the command that waits for release(), or null. For a transaction that is its EXEC.
    const Command* heldCommand() const;
    /// Returns the step that ends in heldCommand(): just that, or a transaction from its MULTI on.
    Commands heldStep() const;
    bool holdsSubscription() const { return heldCommand() != nullptr && heldCommand()->name().endsWith("SUBSCRIBE"); }
    /// Sends the held command, or `replacement` in its place. `onReply` gets it when the observer does.
    void release(CommandObserver onReply = {}, const std::optional<Command>& replacement = {});
    /// Returns the oldest command whose reply has not begun to arrive, or null.
    const Command* awaitedCommand() const;
    bool hasAllReplies() const { return m_sent.empty() && !m_framer.isWithinReply(); }

    const ConnectionState& state() const { return m_state; }
    /// Returns the server's CLIENT ID for this connection.
    qint64 clientId() const { return m_clientId; }
    bool isLoggingIn() const { return m_missingLoginReplies > 0 && !m_server.isAtEnd(); }
    Traffic traffic() const { return m_traffic; }

private:
    struct SentCommand {
        Command command;
        std::chrono::steady_clock::time_point time;
        bool startsRoundTrip = false;
        bool isQueued = false;
        QByteArrayList watchedKeys;
        CommandObserver onReply;
    };

    void logIn();
    void readProgram();
    void readServer();
    void takeLoginReply();
    /// Sends the commands that have arrived, up to one that has to wait.
    void sendCommands();
    void parseNext();
    void sendNext(CommandObserver onReply, const std::optional<Command>& replacement);
    void report(const SentCommand& sent, QByteArrayView replyHead) const;

    Channel m_program;
    Channel m_server;
    QByteArray m_socketPath;
    Holding m_holding;
    CommandObserver m_observer;
    RequestParser m_parser;
    ReplyFramer m_framer;
    ConnectionState m_state;
    std::optional<Command> m_next; ///< A command that has arrived and is not yet sent.
    std::deque<SentCommand> m_sent;
    QByteArray m_protocolError;
    int m_missingLoginReplies = 0;
    bool m_startsRoundTrip = false; ///< Whether the next command arrived while no reply was due.
    qint64 m_clientId = 0;
    Traffic m_traffic;
};

} // namespace lab::programs
