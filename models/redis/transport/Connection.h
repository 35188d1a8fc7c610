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
    enum class Patience { Normal, Endless };

    explicit Connection(Endpoint endpoint);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Connects, logs in and selects the database, unless the connection is open and alive, and no Sentinel has named
    /// another master.
    void open();
    void close();
    bool isOpen() const { return m_socket != nullptr; }
    /// Closes the connection to a Sentinel too.
    void closeAll();

    /// Whether reads should leave the keys' idle times, and so the order of eviction, as they are. It takes effect with
    /// the next open(), on servers that have CLIENT NO-TOUCH.
    void setSparesIdleTimes(bool spares) { m_sparesIdleTimes = spares; }

    /// Sends the commands together and waits for one reply each. Error replies are returned.
    Replies exchange(const Commands& commands, Patience silenceLimit = Patience::Normal);
    /// The same, but if one of them may write, a failure says that the outcome is unknown.
    Replies exchangeOnce(const Commands& commands, Patience silenceLimit);
    /// The replies that have arrived unasked. Does not wait.
    Replies takePushed();

    /// For waiting on several servers at once, in place of open() and exchange().
    void dial(std::chrono::milliseconds timeout);
    void postLogin() { post(loginCommands()); }
    /// Takes the replies to that.
    void acceptLogin(const Replies& replies);
    /// Sends without waiting.
    void post(const Commands& commands);
    /// The replies to all that was posted.
    Replies awaitReplies(Patience silenceLimit);
    /// The same, but nothing if the deadline comes first; they can then be collected later.
    std::optional<Replies> collect(const QDeadlineTimer& deadline);

    void setCancellation(Cancellation cancellation) { m_cancellation = std::move(cancellation); }
    const Cancellation& cancellation() const { return m_cancellation; }
    /// Makes later reconnections follow a SELECT.
    void rememberDatabase(int database) { m_endpoint.database = database; }

    const Endpoint& endpoint() const { return m_endpoint; }
    /// The server that was dialled last: a Sentinel's master, or a peer that stood in.
    const Endpoint& target() const { return m_target; }
    /// Null unless the endpoint has Sentinels.
    SentinelLink* sentinels() const { return m_sentinels.get(); }
    const Greeting& greeting() const { return m_greeting; }
    QIODevice* socket() const { return m_socket.get(); }

private:
    Commands loginCommands() const;
    bool hasAllReplies();
    void logIn();
    /// Sends the login. Gives nothing if the server hangs up without a word.
    std::optional<Replies> tryLogin();
    bool hangsUpOnlyOnLogin();
    void askWithoutHello();
    void requireIdentity();
    void applyIdleTimes();
    void dialAnyPeer(std::chrono::milliseconds timeout);
    /// `grace` starts to run with a cancellation, also while a reply trickles in.
    void waitForBytes(Patience silenceLimit, QDeadlineTimer& grace);
    [[noreturn]] void failLost();

    Endpoint m_endpoint;
    Endpoint m_target;
    std::unique_ptr<SentinelLink> m_sentinels;
    QString m_lastSocketError; ///< these two are of a connection that was lost
    Reply m_replyBeforeHangUp;
    Greeting m_greeting;
    bool m_isStrictProxy = false;
    bool m_sparesIdleTimes = false;
    /// What the server was last told about idle times, or nothing once it has refused to be told.
    std::optional<bool> m_toldToSpare = false;
    Cancellation m_cancellation;
    std::unique_ptr<QIODevice> m_socket;
    std::optional<ReplyParser> m_parser;
    size_t m_posted = 0;
    Replies m_arrived;
};

/// For a failure between sending a write and its reply.
Failure withUnknownOutcome(const Failure& failure);

} // namespace lab
