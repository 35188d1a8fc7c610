#include "models/redis/cluster/Cluster.h"

#include "models/base/Tr.h"
#include "models/redis/batch/BatchInParts.h"
#include "models/redis/cluster/AcrossSlots.h"
#include "models/redis/cluster/ClusterScan.h"
#include "models/redis/protocol/CommandFacts.h"

namespace lab {

namespace {

bool isAboutAllKeys(const Command& command)
{
    static const QByteArrayList names{"DBSIZE", "FLUSHALL", "FLUSHDB", "KEYS", "SCAN"};
    const QByteArray name = command.name();
    return names.contains(name)
           || (name == "SCRIPT" && (command.keyword(1) == "LOAD" || command.keyword(1) == "FLUSH"));
}

/// Runs the batch as one script. Returns nothing if its slot stays split between two nodes.
std::optional<Reply> commitAtomically(Cluster& cluster, const Shards& shards, const Batch& batch,
                                      const Commands& probes)
{
    constexpr std::chrono::milliseconds usualMigration{300};
    for (const QDeadlineTimer deadline(usualMigration); !deadline.hasExpired();
         cluster.nodes().cancellation().sleep(usualMigration / 30)) {
        Reply reply = runBatchScripts(shards.sendScripts, {batch}, probes).front();
        if (isKeyMigrating(reply))
            continue;
        const auto isWhole = [](const Reply& list) {
            return std::none_of(list.elements().begin(), list.elements().end(), isKeyMigrating);
        };
        if (reply[0].toBytes() != "done" || (isWhole(reply[2]) && isWhole(reply[3])))
            return reply;
        Replies replies = finishWithoutScript(shards.exchange, batch.commands(), reply[2].elements());
        return batchScript::done(reply[1].elements(), std::move(replies), cluster.exchange(probes));
    }
    return std::nullopt;
}

} // namespace

Replies Cluster::exchange(const Commands& commands)
{
    Replies replies;
    Commands whole;
    const auto deliver = [&] {
        for (Reply& reply : deliverWhole(std::exchange(whole, {}), Connection::SilenceLimit::Normal))
            replies.push_back(std::move(reply));
    };
    for (const Command& command : commands) {
        if (isAboutAllKeys(command)) {
            deliver();
            replies.push_back(askEveryMaster(command));
        } else if (canCrossSlots(command) && !shareSlot(keysOf(command))) {
            deliver();
            replies.push_back(acrossSlots(m_nodes.sender(), command));
        } else {
            whole.push_back(command);
        }
    }
    deliver();
    return replies;
}

/// While a slot migrates, a command is refused if only some of its keys are on one node.
Replies Cluster::deliverWhole(const Commands& commands, Connection::SilenceLimit silenceLimit)
{
    constexpr std::chrono::seconds longestMigration{5};
    Replies replies = m_nodes.deliver(commands, silenceLimit);
    const QDeadlineTimer deadline(longestMigration);
    bool hasWrittenLate = false;
    for (size_t index = 0; index < replies.size(); ++index) {
        Reply& reply = replies[index];
        if (hasWrittenLate && isKnownRead(commands[index])) // This read was meant to see the write that was repeated.
            reply = m_nodes.deliver({commands[index]}, silenceLimit).front();
        hasWrittenLate = hasWrittenLate || (reply.isError("TRYAGAIN") && !isKnownRead(commands[index]));
        if (reply.isError("TRYAGAIN") && canCrossSlots(commands[index]))
            reply = acrossSlots(m_nodes.sender(), commands[index]);
        while (reply.isError("TRYAGAIN") && !deadline.hasExpired()) {
            m_nodes.cancellation().sleep(std::chrono::milliseconds(10));
            reply = m_nodes.deliver({commands[index]}, silenceLimit).front();
        }
        if (reply.isError("TRYAGAIN"))
            reply = {
                Reply::Type::Error,
                "TRYAGAIN "
                    + Tr::tr(
                          "Slot %1 is migrating, and this needs its keys on one node. Try again when that has ended.")
                          .arg(slotOf(keysOf(commands[index]).value(0)))
                          .toUtf8()};
    }
    return replies;
}

Reply Cluster::askEveryMaster(const Command& command)
{
    if (command.name() == "SCAN")
        return scanCluster(m_nodes, command);
    m_nodes.refresh(); // No redirection would tell of a new master.
    std::vector<ClusterNodes::RoutedCommand> routed;
    for (const Address& master : m_nodes.allMasters())
        routed.push_back({command, master});
    if (routed.empty())
        routed.push_back({command});
    const Replies replies = m_nodes.deliver(routed);
    qint64 sum = 0;
    Replies elements;
    for (const Reply& reply : replies) {
        if (reply.isError())
            return reply;
        sum += reply.type() == Reply::Type::Integer ? reply.toInteger() : 0;
        elements.insert(elements.end(), reply.elements().begin(), reply.elements().end());
    }
    if (replies.front().type() == Reply::Type::Integer)
        return Reply::integer(sum);
    return command.name() == "KEYS" ? Reply::array(std::move(elements)) : replies.front();
}

Reply Cluster::exchangeTyped(const Command& command)
{
    if (m_transaction)
        return exchangeInTransaction(command);
    if (command.words().size() == 1 && command.name() == "MULTI") {
        m_transaction = {.waiting = {command}};
        return {Reply::Type::Status, "OK"};
    }
    if (command.name() == "WATCH" || (command.name() == "UNWATCH" && m_watched))
        return watchOrUnwatch(command);
    const bool logsIn = command.name() == "AUTH" || (command.name() == "HELLO" && command.keyword(2) == "AUTH");
    return isAboutAllKeys(command) || logsIn ? askEveryMaster(command)
                                             : deliverWhole({command}, Connection::SilenceLimit::Endless).front();
}

Reply Cluster::watchOrUnwatch(const Command& command)
{
    if (command.name() == "UNWATCH")
        return m_nodes.deliver({{command, std::exchange(m_watched, {})}}).front();
    m_nodes.refresh();
    const Address node = m_nodes.nodeFor(command);
    if (m_watched && *m_watched != node)
        return {Reply::Type::Error,
                "CROSSSLOT " + Tr::tr("The keys that are watched already are on another node.").toUtf8()};
    Reply reply = m_nodes.connectionTo(node).exchange({command}).front();
    if (!reply.isError())
        m_watched = node;
    return reply;
}

Reply Cluster::exchangeInTransaction(const Command& command)
{
    static const QByteArrayList endings{"DISCARD", "EXEC", "QUIT", "RESET"};
    const bool ends = endings.contains(command.name());
    Transaction& transaction = *m_transaction;
    if (!transaction.node && !ends && keysOf(command).isEmpty()) {
        transaction.waiting.push_back(command);
        return {Reply::Type::Status, "QUEUED"};
    }
    const auto forget = qScopeGuard([&] {
        if (ends)
            m_transaction.reset();
    });
    if (!transaction.node) {
        m_nodes.refresh(); // A redirection would spoil the transaction.
        const Address node = std::exchange(m_watched, {}).value_or(m_nodes.nodeFor(command));
        Connection& connection = m_nodes.connectionTo(node);
        transaction.node = node;
        transaction.serial = connection.greeting().serial;
        // If MULTI is denied, what follows must not run.
        if (Reply opened = connection.exchange({transaction.waiting.front()}).front(); opened.isError()) {
            transaction.node.reset();
            return opened;
        }
        for (const Command& queued : Commands(transaction.waiting.begin() + 1, transaction.waiting.end()))
            connection.exchange({queued});
    }
    return m_nodes.connectionWithoutOpening(*transaction.node)
        .exchangeOnce({command}, Connection::SilenceLimit::Endless)
        .front();
}

bool Cluster::dropLostTransaction()
{
    if (!m_transaction || !m_transaction->node
        || m_nodes.connectionTo(*m_transaction->node).greeting().serial == m_transaction->serial)
        return false;
    m_transaction.reset();
    return true;
}

void Cluster::close()
{
    m_nodes.close();
    m_transaction.reset();
    m_watched.reset();
}

Reply Cluster::commit(const Batch& batch, const Commands& probes)
{
    const Shards shards{m_nodes.sender(), [this](const Commands& commands) { return exchange(commands); }};
    const std::optional<Reply> reply =
        fitsOneSlot(batch) ? commitAtomically(*this, shards, batch, probes) : std::nullopt;
    return reply ? *reply : commitInParts(shards, batch, probes);
}

} // namespace lab
