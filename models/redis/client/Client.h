#pragma once

#include "models/redis/batch/BatchScript.h"
#include "models/redis/client/Gate.h"
#include "models/redis/cluster/SlotMap.h"
#include "models/redis/transport/Connection.h"
#include "models/redis/transport/Features.h"

#include <QHash>

namespace lab {

class Client;
class Cluster;
class SharedScan;

/// Where scanPage() takes a client's keys from, if not from the server.
struct ScanSource {
    std::shared_ptr<SharedScan> scan;
    /// Whether names will do that may be minutes old, as for a picture that says so.
    bool acceptsPolledNames = false;
};

/// Sees the state around each write. The probes travel with the write: inside a batch's script, or in the same
/// packet as a single command.
class WriteObserver {
public:
    virtual ~WriteObserver() = default;
    /// The reads to run just before and just after the step's writes. Failing stops the writes.
    virtual Commands probesFor(Client& client, const Step& step) = 0;
    virtual void observe(const Replies& before, const Replies& after) = 0;
    /// In place of observe(): the writes were sent, and their replies were lost.
    virtual void observeUnknownOutcome() = 0;
    /// An operation that deletes keys in many steps names them all beforehand, some at a time, so that failing here
    /// still stops all of it. Gives whether more names are wanted.
    virtual bool foreseeDeletion(Client& client, const QByteArrayList& keys) = 0;
};

/// How operations talk to Redis. Every call blocks and passes the gate. The connection opens when needed, and a
/// write whose reply was lost is never sent again. A cluster answers as one server, as far as Cluster can make it.
class Client {
public:
    enum class Access { ReadWrite, ReadOnly };

    explicit Client(Endpoint endpoint, Access access = Access::ReadWrite);
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    /// An error reply becomes a Failure.
    Reply call(const Command& command);
    template <class... Arguments>
    Reply call(const char* name, const Arguments&... arguments)
    {
        return call(Command(name, arguments...));
    }

    /// Sends the commands in one round trip. The first error reply becomes a Failure.
    Replies pipeline(const Commands& commands);
    /// As pipeline(), but returns error replies.
    Replies tryPipeline(const Commands& commands);
    /// Runs a batch and returns the replies to its commands. It is atomic, with Lua or else with MULTI, unless its keys
    /// lie on several servers.
    Replies commit(const Batch& batch);
    /// Whether this server and this user have one of those two.
    bool canCommit();
    /// Runs `reading`, and gives whether no other client wrote one of the keys meanwhile. Without WATCH it gives
    /// nothing.
    std::optional<bool> readUndisturbed(const QByteArrayList& keys, const std::function<void()>& reading);
    /// For a command that the user typed: it may block for ever or change the connection's state, and an error
    /// reply fails in the server's own words.
    Reply callTyped(const Command& command);

    /// Explains an error reply.
    Failure failureOf(const Command& command, const Reply& error);

    Gate& gate() { return m_gate; }
    /// Connects if need be.
    const Greeting& greeting();
    /// What the server can do. Asking may cost a round trip the first time.
    Features& features() { return m_features; }
    bool has(Feature feature) { return m_features.has(feature); }
    bool hasBitRanges(const QByteArray& key);
    /// These four connect too. A lone server has no slots, and is its own master.
    bool isCluster();
    SlotMap slotMap();
    std::vector<Endpoint> masters();
    Endpoint masterOf(const QByteArray& key);
    /// Ends any open MULTI or WATCH, as the next call connects anew. Gives whether a typed MULTI was open.
    bool hangUp();
    /// Closes the connections, unless a typed command has left something on them that a new one would lack.
    void rest();
    /// Whether a typed MULTI is open.
    bool isInTransaction() const { return m_transactionOn.has_value(); }
    const Endpoint& endpoint() const { return m_connection.endpoint(); }
    int database() const { return endpoint().database; }
    const Cancellation& cancellation() const { return m_connection.cancellation(); }
    void setCancellation(const Cancellation& cancellation);

    const ScanSource& scanSource() const { return m_scanSource; }
    void setScanSource(ScanSource source) { m_scanSource = std::move(source); }

    /// Null unless somebody is observing.
    WriteObserver* observer() const { return m_observer; }
    /// While the result lives, `observer` sees each write.
    [[nodiscard]] auto observing(WriteObserver* observer)
    {
        return qScopeGuard([this, before = std::exchange(m_observer, observer)] { m_observer = before; });
    }

private:
    using Transport = std::function<ProbedReplies(const Commands& probes)>;

    enum class SendMode { Pipeline, Script, Transaction, InParts };

    static Failure::Kind kindOfError(const Reply& error);
    /// Returns the command, or for a PFCOUNT of one key a form that does not store its answer in the key.
    static Command asPureRead(const Command& command);

    void connect();
    Replies pass(const Commands& commands, SendMode mode, const Transport& transport);
    Replies transmit(const Commands& commands);
    Replies transmitToStrictProxy(const Commands& commands);
    Exchange transmitter();
    Reply transmitTyped(const Command& command);
    Connection& anyConnection();
    void setSparesIdleTimes(bool spares);
    SendMode sendModeFor(const Batch& batch);
    Reply runBatch(const Batch& batch, SendMode mode, const Commands& probes);
    void countServerTime(std::chrono::microseconds elapsed);
    bool mayWrite(const Command& command);
    bool serverMarksReadOnly(const Command& command);
    void followTyped(const Command& command, const Reply& reply);
    void requireNoTransaction() const;

    Connection m_connection;
    /// Takes over from the connection once that has found a cluster.
    std::unique_ptr<Cluster> m_cluster;
    Gate m_gate;
    Features m_features{[this]() -> Connection& { return anyConnection(); }};
    ScanSource m_scanSource;
    WriteObserver* m_observer = nullptr;
    bool m_sparesIdleTimes = true;
    bool m_hasTypedState = false;
    std::chrono::microseconds m_quickest = std::chrono::microseconds::max(); ///< of all round trips
    QHash<QByteArray, bool> m_markedReadOnly;
    /// The serial of the connection on which a typed MULTI is open.
    std::optional<qint64> m_transactionOn;
};

/// Runs `attempt`, which reads and then commits a batch, until no other client gets in between.
template <class Attempt>
auto retryOnConflict(Attempt attempt)
{
    constexpr int mostAttempts = 100;
    for (int count = 1;; ++count) {
        try {
            return attempt();
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::Conflict || count == mostAttempts)
                throw;
        }
    }
}

} // namespace lab
