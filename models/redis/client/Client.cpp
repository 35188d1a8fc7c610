#include "models/redis/client/Client.h"

#include "models/redis/cluster/AcrossSlots.h"
#include "models/redis/batch/BatchInParts.h"
#include "models/redis/batch/BatchTransaction.h"
#include "models/base/Bytes.h"
#include "models/redis/cluster/ClusterBatch.h"
#include "models/redis/protocol/CommandFacts.h"
#include "models/redis/protocol/Secrets.h"

#include <algorithm>

namespace lab {
namespace {

Failure::Kind kindOfError(const Reply& error)
{
    if (error.isError("WRONGTYPE"))
        return Failure::Kind::WrongType;
    if (error.isError("NOPERM") || error.isError("NOAUTH") || error.isError("READONLY"))
        return Failure::Kind::Denied;
    if (error.isError("LOADING") || error.isError("BUSY "))
        return Failure::Kind::NoConnection;
    return Failure::Kind::Server;
}

/// The server's words, and what to do about a state that it is in. A script's error has them in its middle.
QString withAdvice(const QString& said)
{
    const auto advised = [&](const QString& advice) { return said + (said.endsWith(u'.') ? " " : ". ") + advice; };
    if (said.contains("READONLY You can't write"))
        return advised(Tr::tr("This server is a replica. Connect to its master to make changes."));
    if (said.contains("OOM command not allowed"))
        return advised(Tr::tr("The server is out of memory. Delete some keys, or raise its maxmemory."));
    if (said.startsWith("ERR unknown command"))
        return advised(Tr::tr("This server, or a proxy in front of it, does not offer that command."));
    return said;
}

/// PFCOUNT stores its answer in a single key, which aborts other clients' transactions. Given two, it only reads.
bool writesWhileCounting(const Command& command)
{
    return command.words().size() == 2 && command.words().first().compare("PFCOUNT", Qt::CaseInsensitive) == 0;
}

Command asPureRead(const Command& command)
{
    return writesWhileCounting(command) ? Command("PFCOUNT", command.key(), command.key()) : command;
}

/// These would break the rule of one RESP2 reply for each command.
void refuseUnanswerable(const Command& command)
{
    const QByteArray name = command.name();
    if (name.endsWith("SUBSCRIBE") || name == "MONITOR" || name == "SYNC" || name == "PSYNC" || name == "REPLCONF"
        || (name == "CLIENT" && command.keyword(1) == "REPLY")) {
        refuse(Tr::tr("%1 does not answer with exactly one reply; run it in the console or in redis-cli")
                   .arg(toShortText(name)));
    }
    if (name == "HELLO" && command.key() == "3")
        refuse(Tr::tr("HELLO 3 would switch to RESP3, and Keyspace Lab speaks RESP2"));
}

} // namespace

Client::Client(Endpoint endpoint, Access access) : m_connection(std::move(endpoint)), m_gate(access == Access::ReadOnly)
{
    setSparesIdleTimes(true);
}

Client::~Client() = default;

void Client::connect()
{
    cancellation().check();
    if (m_cluster)
        return;
    m_connection.open();
    if (m_connection.greeting().mode == Greeting::Mode::Cluster) {
        m_cluster = std::make_unique<Cluster>(endpoint(), cancellation());
        m_cluster->nodes().setSparesIdleTimes(m_sparesIdleTimes);
        m_connection.close();
    }
}

Connection& Client::anyConnection()
{
    connect();
    return m_cluster ? m_cluster->nodes().anyConnection() : m_connection;
}

void Client::setSparesIdleTimes(bool spares)
{
    m_sparesIdleTimes = spares;
    m_connection.setSparesIdleTimes(spares);
    if (m_cluster)
        m_cluster->nodes().setSparesIdleTimes(spares);
}

bool Client::hasBitRanges(const QByteArray& key)
{
    return m_features.hasBitRanges(key, [this](const Commands& commands) {
        const auto quiet = m_gate.bookkeeping();
        return tryPipeline(commands);
    });
}

bool Client::isCluster()
{
    connect();
    return m_cluster != nullptr;
}

SlotMap Client::slotMap()
{
    if (!isCluster())
        return {};
    m_cluster->nodes().refresh();
    return m_cluster->nodes().slotMap();
}

std::vector<Endpoint> Client::masters()
{
    std::vector<Endpoint> masters;
    for (const Address& master : slotMap().masters())
        masters.push_back(m_cluster->nodes().endpointOf(master));
    return masters.empty() ? std::vector{endpoint()} : masters;
}

Endpoint Client::masterOf(const QByteArray& key)
{
    const std::optional<Address> master = slotMap().masterOf(slotOf(key));
    return master ? m_cluster->nodes().endpointOf(*master) : endpoint();
}

void Client::setCancellation(const Cancellation& cancellation)
{
    m_connection.setCancellation(cancellation);
    if (m_cluster)
        m_cluster->nodes().setCancellation(cancellation);
}

Reply Client::call(const Command& command)
{
    Reply reply = std::move(pipeline({command}).front());
    // Every loop over a cursor would be endless.
    if (const QByteArray name = command.name(); name.endsWith("SCAN")) {
        const QByteArray cursor = command.words().value(name == "SCAN" ? 1 : 2);
        if (reply[0].toBytes().isEmpty() || (cursor != "0" && reply[0].toBytes() == cursor))
            throw Failure(Failure::Kind::Server,
                          Tr::tr("The server's answer to %1 does not move on.").arg(toText(name)));
    }
    return reply;
}

Replies Client::pipeline(const Commands& commands)
{
    Replies replies = tryPipeline(commands);
    for (size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].isError())
            throw failureOf(commands[index], replies[index]);
    }
    return replies;
}

Replies Client::tryPipeline(const Commands& commands)
{
    requireNoTransaction();
    setSparesIdleTimes(true);
    return pass(commands, Bundle::Loose, [&](const Commands& probes) -> ProbedReplies {
        if (probes.empty())
            return {{}, transmit(commands), {}};
        Commands all = probes;
        all.insert(all.end(), commands.begin(), commands.end());
        all.insert(all.end(), probes.begin(), probes.end());
        const Replies replies = transmit(all);
        const auto first = replies.begin() + std::ssize(probes);
        const auto last = first + std::ssize(commands);
        return {{replies.begin(), first}, {first, last}, {last, replies.end()}};
    });
}

Replies Client::commit(const Batch& batch)
{
    const Commands& commands = batch.commands();
    const bool needsChecks = !batch.expectations().empty() || batch.types().size() > 1
                             || (commands.size() == 1 && takesAnyType(commands.front()) && !batch.types().empty());
    if (commands.empty() || (commands.size() == 1 && !needsChecks))
        return pipeline(commands);

    requireNoTransaction();
    setSparesIdleTimes(true);
    const Bundle bundle = m_gate.isReadOnly() ? Bundle::Script : bundleFor(batch); // The gate refuses either.
    Replies replies = pass(commands, bundle, [&](const Commands& probes) {
        const Reply reply = runBatch(batch, bundle, probes);
        if (reply.isError("NOPERM"))
            m_features.forget();
        if (reply.isError() && !canCommit())
            throw Failure(kindOfError(reply),
                          Tr::tr("%1. This change needs EVAL, or else WATCH and MULTI.").arg(toText(reply.toBytes())));
        if (reply.isError())
            throw Failure(kindOfError(reply), withAdvice(toText(reply.toBytes())));
        return batchScript::parseReply(batch, reply);
    });
    const auto isError = [](const Reply& reply) { return reply.isError(); };
    const auto error = std::find_if(replies.begin(), replies.end(), isError);
    if (error == replies.end())
        return replies;
    const Failure failure = failureOf(commands[static_cast<size_t>(error - replies.begin())], *error);
    const qint64 done = std::ssize(replies) - std::count_if(replies.begin(), replies.end(), isError);
    const QString others = bundle == Bundle::Script ? counted(done, Tr::tr("The command before it was carried out."),
                                                              Tr::tr("The %1 commands before it were carried out."))
                                                    : counted(done, Tr::tr("One other command was carried out."),
                                                              Tr::tr("%1 other commands were carried out."));
    throw Failure(failure.kind(), done > 0 ? failure.message() + u' ' + others : failure.message());
}

bool Client::canCommit()
{
    return has(Feature::Scripts) || (!isCluster() && has(Feature::Transactions));
}

Client::Bundle Client::bundleFor(const Batch& batch)
{
    if (isCluster())
        return fitsOneSlot(batch) || !has(Feature::Scripts) ? Bundle::Script : Bundle::InParts;
    if (!has(Feature::Scripts))
        return has(Feature::Transactions) ? Bundle::Transaction : Bundle::Script;
    if (has(Feature::ScriptsAcrossSlots))
        return Bundle::Script;
    const bool isOnOneServer = greeting().isStrictProxy ? batchScript::keysOf(batch).size() == 1 : fitsOneSlot(batch);
    return isOnOneServer ? Bundle::Script : Bundle::InParts;
}

Reply Client::runBatch(const Batch& batch, Bundle bundle, const Commands& probes)
{
    if (m_cluster && has(Feature::Scripts))
        return commitOnCluster(*m_cluster, batch, probes);
    if (bundle == Bundle::Transaction)
        return commitAsTransaction(transmitter(), batch, probes);
    if (bundle == Bundle::InParts)
        return commitInParts({transmitter(), transmitter(), !greeting().isStrictProxy}, batch, probes);
    return runBatchScripts(transmitter(), {batch}, probes).front();
}

std::optional<bool> Client::readUndisturbed(const QByteArrayList& keys, const std::function<void()>& reading)
{
    const bool isWatched =
        !isCluster() && has(Feature::Transactions) && !transmit({Command("WATCH", keys)}).front().isError();
    try {
        reading();
    } catch (const Failure&) {
        if (isWatched && m_connection.isOpen())
            m_connection.exchange({Command("UNWATCH")});
        throw;
    }
    if (!isWatched)
        return std::nullopt;
    return !m_connection.exchange({Command("MULTI"), Command("EXEC")}).back().isNil();
}

Reply Client::callTyped(const Command& command)
{
    refuseUnanswerable(command);
    setSparesIdleTimes(false);
    if (command.keyword(1) == "KILL" && (command.name() == "SCRIPT" || command.name() == "FUNCTION") && database() != 0
        && !m_connection.isOpen()) {
        // A server that is busy with a script refuses SELECT, so a new connection could not log in.
        Endpoint first = endpoint();
        first.database = 0;
        Client killer(first);
        killer.setCancellation(cancellation());
        const auto keepTrace = qScopeGuard([&] { m_gate.adopt(killer.gate().takeTrace(), {}); });
        return killer.callTyped(command);
    }
    // Without this, what the user meant to queue would run at once on the new connection.
    if (m_transactionOn && (m_cluster ? m_cluster->dropLostTransaction() : *m_transactionOn != greeting().serial)) {
        m_transactionOn.reset();
        refuse(Tr::tr("the connection was lost, and the open MULTI with it; nothing was sent"));
    }
    if (m_transactionOn && command.name() == "SELECT")
        refuse(Tr::tr("SELECT inside MULTI would leave undo unsure of the database; send it before MULTI"));
    const Commands commands{command};
    Reply reply = pass(commands, Bundle::Loose, [&](const Commands&) -> ProbedReplies {
                      return {{}, {transmitTyped(m_gate.isReadOnly() ? asPureRead(command) : command)}, {}};
                  }).front();
    followTyped(command, reply);
    if (reply.isError()) {
        const Failure::Kind kind = kindOfError(reply);
        throw Failure(kind == Failure::Kind::NoConnection ? Failure::Kind::Server : kind,
                      toText(withoutSecrets(command, reply).toBytes()));
    }
    return reply;
}

Reply Client::transmitTyped(const Command& command)
{
    if (m_cluster)
        return m_cluster->exchangeTyped(command);
    if (!m_connection.greeting().isStrictProxy)
        return m_connection.exchangeOnce({command}, Connection::Patience::Endless).front();
    if (!m_features.isUnderstood(command))
        return unknownCommandError(command);
    try {
        return m_connection.exchangeOnce({command}, Connection::Patience::Endless).front();
    } catch (const Failure& failure) {
        if (!failure.lostConnection())
            throw;
        connect(); // This fails if the proxy itself has gone.
        throw Failure(Failure::Kind::Server,
                      Tr::tr("The proxy hung up on %1, as it does on a command that it does not offer.")
                          .arg(toShortText(command.name())));
    }
}

Failure Client::failureOf(const Command& command, const Reply& error)
{
    const Failure::Kind kind = kindOfError(error);
    if (kind == Failure::Kind::WrongType && !error.toBytes().contains("HyperLogLog")) {
        const auto quiet = m_gate.bookkeeping();
        const Reply type = tryPipeline({Command("TYPE", firstKeyOf(command))}).front();
        if (!type.isError())
            return wrongType(firstKeyOf(command), keyTypeNamed(type.toBytes()), typeNeededBy(command));
    }
    if (kind == Failure::Kind::WrongType && command.name().startsWith("PF"))
        return {kind, Tr::tr("WRONGTYPE: %1 does not hold a HyperLogLog.").arg(toShortText(command.key()))};
    const QString said = toText(withoutSecrets(command, error).toBytes());
    if (command.name() == "SCAN" && saysUnknownCommand(error))
        return {
            kind,
            Tr::tr(
                "This server cannot list its keys, as it does not offer SCAN. Open a key by typing its whole name.")};
    if (error.isError("NOPERM"))
        return {kind,
                Tr::tr("%1. Ask the server's administrator for this right, or log in as another user.").arg(said)};
    return {kind, withAdvice(said)};
}

const Greeting& Client::greeting()
{
    connect();
    return m_connection.greeting();
}

bool Client::hangUp()
{
    m_connection.close();
    if (m_cluster)
        m_cluster->close();
    return std::exchange(m_transactionOn, {}).has_value();
}

void Client::rest()
{
    if (m_hasTypedState)
        return;
    hangUp();
    m_connection.closeAll();
}

Replies Client::pass(const Commands& commands, Bundle bundle, const Transport& transport)
{
    if (commands.empty())
        return {};
    const auto write =
        std::find_if(commands.begin(), commands.end(), [this](const auto& each) { return mayWrite(each); });
    const Step step{commands,
                    bundle == Bundle::Script || bundle == Bundle::Transaction,
                    write == commands.end() ? nullptr : &*write,
                    {},
                    bundle == Bundle::InParts};
    m_gate.admit(step);

    const bool observed = m_observer != nullptr && step.firstWrite != nullptr;
    Commands probes;
    if (observed) {
        const auto quiet = m_gate.bookkeeping();
        WriteObserver* observer = m_observer;
        const auto unobserved = observing(nullptr);
        probes = observer->probesFor(*this, step);
    }

    connect();
    const auto start = std::chrono::steady_clock::now();
    ProbedReplies answer;
    try {
        answer = transport(probes);
    } catch (const Failure& failure) {
        if (!failure.isOutcomeUnknown())
            throw;
        for (size_t index = 0; index < commands.size(); ++index)
            m_gate.note(step, index, {Reply::Type::Error, Tr::tr("the outcome is unknown").toUtf8()}, {});
        if (observed)
            m_observer->observeUnknownOutcome();
        throw;
    }
    const auto elapsed =
        std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);

    countServerTime(elapsed);
    answer.replies.resize(std::min(answer.replies.size(), commands.size()));
    for (size_t index = 0; index < answer.replies.size(); ++index)
        m_gate.note(step, index, answer.replies[index], elapsed);
    if (observed && answer.before.size() == probes.size() && answer.after.size() == probes.size()) {
        const auto quiet = m_gate.bookkeeping();
        for (size_t index = 0; index < probes.size(); ++index)
            m_gate.note({probes, step.atomic}, index, answer.before[index], elapsed);
        m_observer->observe(answer.before, answer.after);
    }
    return std::move(answer.replies);
}

/// The quickest round trip stands for the way there and back. Part of even that may have been the server's work.
void Client::countServerTime(std::chrono::microseconds elapsed)
{
    using namespace std::chrono_literals;
    m_quickest = std::min({m_quickest, elapsed, m_connection.greeting().roundTrip});
    m_gate.addServerTime(elapsed - std::max<std::chrono::microseconds>(0us, m_quickest - 2ms));
}

Replies Client::transmit(const Commands& commands)
{
    if (std::any_of(commands.begin(), commands.end(), writesWhileCounting)) {
        Commands reads;
        std::transform(commands.begin(), commands.end(), std::back_inserter(reads), asPureRead);
        return transmit(reads);
    }
    if (m_cluster)
        return m_cluster->exchange(commands);
    return m_connection.greeting().isStrictProxy ? transmitToStrictProxy(commands)
                                                 : m_connection.exchangeOnce(commands, Connection::Patience::Normal);
}

Exchange Client::transmitter()
{
    return [this](const Commands& commands) { return transmit(commands); };
}

/// Such a proxy gets only what it understands. It sends a command with several keys to the server of the first, so
/// those are taken apart here.
Replies Client::transmitToStrictProxy(const Commands& commands)
{
    Replies replies;
    Commands waiting;
    const auto send = [&] {
        if (waiting.empty())
            return;
        for (Reply& reply : m_connection.exchangeOnce(std::exchange(waiting, {}), Connection::Patience::Normal))
            replies.push_back(std::move(reply));
    };
    for (const Command& command : commands) {
        const QByteArrayList keys = sortedUnique(keysOf(command));
        const bool isTakenApart = keys.size() > 1 && canCrossSlots(command);
        if (!isTakenApart && shareSlot(keys) && m_features.isUnderstood(command)) {
            waiting.push_back(command);
            continue;
        }
        send();
        if (isTakenApart)
            replies.push_back(acrossSlots(transmitter(), command));
        else if (shareSlot(keys))
            replies.push_back(unknownCommandError(command));
        else
            replies.emplace_back(Reply::Type::Error,
                                 "CROSSSLOT "
                                     + Tr::tr("Behind this proxy the keys may lie on several servers.").toUtf8());
    }
    send();
    return replies;
}

bool Client::mayWrite(const Command& command)
{
    return !isKnownRead(command) && !(m_gate.isReadOnly() && serverMarksReadOnly(command));
}

bool Client::serverMarksReadOnly(const Command& command)
{
    if (writeFacts(command))
        return false;
    // From 7.0 a subcommand such as OBJECT ENCODING has flags of its own.
    const QByteArray name = command.name();
    const QByteArray subcommand = name + '|' + command.keyword(1);
    if (m_markedReadOnly.contains(name))
        return m_markedReadOnly[name];
    connect();
    const Reply info = transmit({Command("COMMAND", "INFO", name, subcommand)}).front();
    if (info.isError()) {
        throw Failure(
            Failure::Kind::Denied,
            Tr::tr("%1 is refused in read-only mode: the server does not tell this user whether it writes (%2).")
                .arg(toShortText(name), toText(info.toBytes())));
    }
    if (info[0].isNil())
        refuse(QStringLiteral("ERR unknown command '%1'").arg(toShortText(command.words().first())));
    const bool marked = info[info[1].isNil() ? 0 : 1][2].toList().contains("readonly");
    if (info[0][9].elements().empty())
        m_markedReadOnly.insert(name, marked);
    return marked;
}

void Client::followTyped(const Command& command, const Reply& reply)
{
    const QByteArray name = command.name();
    if (name == "ACL" || name == "AUTH" || name == "HELLO" || name == "RESET")
        m_features.forget();
    m_hasTypedState =
        m_hasTypedState || QByteArrayList{"AUTH", "CLIENT", "HELLO", "MULTI", "READONLY", "WATCH"}.contains(name);
    if (name == "EXEC" || name == "DISCARD" || name == "RESET" || name == "QUIT")
        m_transactionOn.reset();
    if (name == "RESET" || name == "QUIT")
        hangUp();
    if (name == "RESET" && !reply.isError())
        m_connection.rememberDatabase(0);
    if (reply.type() != Reply::Type::Status || reply.toBytes() != "OK")
        return;
    if (name == "MULTI") {
        m_transactionOn = m_connection.greeting().serial;
    } else if (name == "SELECT") {
        m_connection.rememberDatabase(command.key().toInt());
        m_cluster.reset(); // only one of its nodes has heard
    }
}

void Client::requireNoTransaction() const
{
    if (m_transactionOn)
        refuse(Tr::tr("an action cannot run inside MULTI; send EXEC or DISCARD first"));
}

} // namespace lab
