#include "models/tools/console/Stream.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

#include <QIODevice>

namespace lab::console {
namespace {

/// Which server is sent which commands.
struct NodeCommands {
    Endpoint endpoint;
    Commands commands;
};

std::vector<NodeCommands> requestsFor(Client& client, const Command& command)
{
    std::vector<NodeCommands> requests;
    if (command.name() == "MONITOR") {
        for (const Endpoint& master : client.masters())
            requests.push_back({master, {command}});
    } else if (command.name() == "SSUBSCRIBE" && command.words().size() > 1 && client.isCluster()) {
        for (const QByteArray& channel : command.words().mid(1)) {
            const Endpoint master = client.masterOf(channel);
            auto request = std::find_if(requests.begin(), requests.end(), [&](const NodeCommands& each) {
                return each.endpoint.address() == master.address();
            });
            if (request == requests.end())
                request = requests.insert(request, {master, {}});
            // One at a time, as even one node's channels may lie in different slots.
            request->commands.emplace_back("SSUBSCRIBE", channel);
        }
    } else {
        requests.push_back({client.endpoint(), {command}});
    }
    return requests;
}

QByteArray counterpartOf(const Command& subscription)
{
    return subscription.name().replace("SUBSCRIBE", "UNSUBSCRIBE");
}

} // namespace

struct Stream::Source {
    std::unique_ptr<Connection> connection;
    QString node;
    QByteArrayList channels;
    bool hasEnded = false;
};

bool Stream::isStartedBy(const Command& command)
{
    return QByteArrayList{"MONITOR", "PSUBSCRIBE", "SSUBSCRIBE", "SUBSCRIBE"}.contains(command.name());
}

Stream::Stream(const Endpoint& endpoint, Command command, QObject* parent)
    : QObject(parent), m_command(std::move(command)), m_channels(sortedUnique(m_command.words().mid(1))),
      m_worker(endpoint, Client::Access::ReadOnly)
{
    constexpr int pauseMs = 50;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Stream::printAndPause);
    const Job* job = m_worker.submit([this](Client& client, const Progress& /*progress*/) {
        listen(client);
        return std::any();
    });
    connect(job, &Job::finished, this, [this](const Outcome& outcome) {
        m_pause.stop();
        for (bool more = true; more;)
            more = printSome();
        emit ended(outcome.failure);
    });
}

bool Stream::unsubscribe(const Command& command)
{
    if (command.name() != counterpartOf(m_command))
        return false;
    const std::scoped_lock lock(m_mutex);
    const QByteArrayList named = command.words().mid(1);
    return m_channels.removeIf([&](const QByteArray& channel) {
        const bool leaves = named.isEmpty() || named.contains(channel);
        if (leaves)
            m_leaving << channel;
        return leaves;
    }) > 0;
}

void Stream::listen(Client& client)
{
    constexpr int lookMs = 24;
    const std::vector<NodeCommands> requests = requestsFor(client, m_command);
    std::vector<Source> sources;
    for (const NodeCommands& request : requests) {
        sources.push_back({std::make_unique<Connection>(request.endpoint),
                           requests.size() > 1 ? request.endpoint.address() : QString()});
        Source& source = sources.back();
        source.connection->setCancellation(client.cancellation());
        source.connection->open();
        for (const Command& command : request.commands)
            source.channels += command.words().mid(1);
        deliver(source, source.connection->exchange(request.commands));
        deliver(source, source.connection->takePushed());
    }
    QMetaObject::invokeMethod(this, [this] {
        printSome();
        emit started();
    });

    for (bool isQuiet = true; !sources.empty() && !client.cancellation().isRequested();) {
        sendUnsubscribes(sources);
        const int waitMs = std::exchange(isQuiet, true) ? std::max(1, lookMs / static_cast<int>(sources.size())) : 0;
        for (Source& source : sources) {
            if (source.connection->socket()->waitForReadyRead(waitMs))
                isQuiet = false;
            deliver(source, source.connection->takePushed());
        }
        std::erase_if(sources, [](const Source& source) { return source.hasEnded; });
    }
}

void Stream::sendUnsubscribes(std::vector<Source>& sources)
{
    std::unique_lock lock(m_mutex);
    const QByteArrayList leaving = std::exchange(m_leaving, {});
    lock.unlock();
    for (const QByteArray& channel : leaving) {
        for (Source& source : sources) {
            if (source.channels.contains(channel))
                source.connection->post({Command(QByteArrayList{counterpartOf(m_command), channel})});
        }
    }
}

void Stream::deliver(Source& source, const Replies& replies)
{
    if (replies.empty())
        return;
    const std::scoped_lock lock(m_mutex);
    for (const Reply& reply : replies) {
        if (reply.isError())
            throw Failure(Failure::Kind::Server, toText(reply.toBytes()));
        // A confirmation ends with the number of subscriptions. A node also sends one when a slot moves away.
        const bool isConfirmation = reply[2].type() == Reply::Type::Integer;
        source.hasEnded = source.hasEnded || (isConfirmation && reply[2].toInteger() == 0);
        m_arrived += isConfirmation || reply.toBytes() == "OK" ? 0 : 1;
        if (m_waiting.size() == mostWaiting) {
            m_waiting.pop_front();
            ++m_leftOut;
        }
        m_waiting.push_back({excerptOf(reply, messageLimits), source.node});
    }
    if (!std::exchange(m_isAnnounced, true))
        QMetaObject::invokeMethod(this, &Stream::printAndPause);
}

bool Stream::printSome()
{
    constexpr size_t mostMessages = 100;
    constexpr qint64 mostBytes = 64'000;
    std::vector<Message> messages;
    std::unique_lock lock(m_mutex);
    for (qint64 bytes = 0; !m_waiting.empty() && messages.size() < mostMessages && bytes < mostBytes;) {
        bytes += m_waiting.front().excerpt.bytes;
        messages.push_back(std::move(m_waiting.front()));
        m_waiting.pop_front();
    }
    const qint64 leftOut = std::exchange(m_leftOut, 0);
    m_received = m_arrived;
    lock.unlock();

    Output output;
    if (leftOut > 0)
        output << printText(counted(leftOut, tr("… %1 message is left out"), tr("… %1 messages are left out")),
                            Tone::Warning);
    for (const Message& message : messages)
        output << printMessage(message.excerpt, message.node);
    if (!output.isEmpty())
        emit printed(output);
    return !messages.empty();
}

void Stream::printAndPause()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isAnnounced = !m_waiting.empty();
        if (!m_isAnnounced)
            return;
    }
    printSome();
    m_pause.start();
}

} // namespace lab::console
