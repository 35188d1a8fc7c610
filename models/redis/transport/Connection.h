#pragma once

#include "models/base/Cancellation.h"
#include "models/base/Failure.h"
#include "models/redis/protocol/Resp.h"
#include "models/redis/transport/Endpoint.h"
#include "models/redis/transport/Greeting.h"

#include <QDeadlineTimer>
#include <QIODevice>

#include <chrono>
#include <memory>

namespace lab {

class SentinelLink;

/// One blocking connection, used by the thread that opened it. Any failure closes it, so that a reply which
/// arrives late can never be taken for the answer to the next command.
class Connection {
public:
    /// How long the server may stay silent.
    enum class SilenceLimit { Normal, Endless };

    explicit Connection(Endpoint endpoint);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Connects, logs in and selects the database, unless the connection is open and alive, and no Sentinel has named
    /// another master.
    void open();
    void close();
    bool isOpen() const { return m_socket != nullptr; }
    /// Closes this connection, and also the one to a Sentinel.
    void closeAll();

    /// Sets whether reads leave the keys' idle times, and so the order of eviction, as they are. It takes effect with
    /// the next open(), on servers that have CLIENT NO-TOUCH.
    void setSparesIdleTimes(bool spares) { m_sparesIdleTimes = spares; }

    /// Sends the commands together and waits for one reply each. Error replies are returned.
    Replies exchange(const Commands& commands, SilenceLimit silenceLimit = SilenceLimit::Normal);
    /// Works like exchange(), but if one of the commands may write, a failure says that the outcome is unknown.
    Replies exchangeOnce(const Commands& commands, SilenceLimit silenceLimit);
    /// Returns the replies that have arrived unasked, without waiting.
    Replies takePushed();

    /// Opens the socket without logging in. Together with postLogin(), post() and collect() it replaces open() and
    /// exchange() for a caller that waits on several servers at once.
    void dial(std::chrono::milliseconds timeout);
    void postLogin() { post(loginCommands()); }
    /// Checks the replies to postLogin(), and throws if the server refused the login.
    void acceptLogin(const Replies& replies);
    /// Sends commands without waiting for their replies.
    void post(const Commands& commands);
    /// Waits for the replies to all commands that were posted.
    Replies awaitReplies(SilenceLimit silenceLimit);
    /// Works like awaitReplies(), but returns nothing if the deadline comes first. They can then be collected later.
    std::optional<Replies> collect(const QDeadlineTimer& deadline);

    void setCancellation(Cancellation cancellation) { m_cancellation = std::move(cancellation); }
    const Cancellation& cancellation() const { return m_cancellation; }
    /// Makes later reconnections follow a SELECT.
    void rememberDatabase(int database) { m_endpoint.database = database; }

    const Endpoint& endpoint() const { return m_endpoint; }
    /// Returns the server that was dialled last, which may be a Sentinel's master, or a peer used in the endpoint's
    /// place.
    const Endpoint& target() const { return m_target; }
    /// Returns the link to the Sentinels, or null if the endpoint has none.
    SentinelLink* sentinels() const { return m_sentinels.get(); }
    const Greeting& greeting() const { return m_greeting; }
    QIODevice* socket() const { return m_socket.get(); }

private:
    Commands loginCommands() const;
    bool hasAllReplies();
    void logIn();
    /// Sends the login and returns its replies, or nothing if the server hangs up without a word.
    std::optional<Replies> tryLogin();
    bool hangsUpOnlyOnLogin();
    void askWithoutHello();
    /// Throws unless the server has the expected node id or run id, as an announced address may lead to another.
    void requireIdentity();
    void applyIdleTimes();
    void dialAnyPeer(std::chrono::milliseconds timeout);
    /// Waits until bytes arrive. `grace` starts to run with a cancellation, also while a reply trickles in.
    void waitForBytes(SilenceLimit silenceLimit, QDeadlineTimer& grace);
    [[noreturn]] void failLost();

    Endpoint m_endpoint;
    Endpoint m_target;
    std::unique_ptr<SentinelLink> m_sentinels;
    QString m_lastSocketError; ///< The socket's error when the connection was last lost.
    Reply m_replyBeforeHangUp;
    Greeting m_greeting;
    bool m_isStrictProxy = false;
    bool m_sparesIdleTimes = false;
    /// What the server was last told about idle times, or nothing once it has refused to be told.
    std::optional<bool> m_toldToSpare = false;
    Cancellation m_cancellation;
    std::unique_ptr<QIODevice> m_socket;
    std::optional<ReplyParser> m_parser;
    size_t m_postedCount = 0;
    Replies m_arrived;
};

/// Returns a copy of a failure that came between sending a write and its reply, marked as of unknown outcome.
Failure withUnknownOutcome(const Failure& failure);

} // namespace lab
