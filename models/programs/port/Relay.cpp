#include "models/programs/port/Relay.h"

#include "models/redis/protocol/Resp.h"
#include "models/sandbox/Sandbox.h"

namespace lab::programs {

namespace {

/// Returns the bytes that send a command, with the programs' user in place of any other login. That user takes any
/// password, so code with a fixed one runs unchanged.
QByteArray encodeWithOwnLogin(const Command& command)
{
    if (isNamed(command, "AUTH"))
        return encode(Command("AUTH", Sandbox::programUser, "any"));
    if (!isNamed(command, "HELLO"))
        return encode(command);
    QByteArrayList words = command.words();
    for (qsizetype index = 2; index + 1 < words.size(); index += 2) {
        // The server reads an option only up to a zero byte.
        if (qstricmp(words[index].constData(), "AUTH") == 0)
            words[++index] = Sandbox::programUser;
    }
    return encode(Command(words));
}

} // namespace

Relay::Relay(FileDescriptor program, QByteArray socketPath, Holding holding, CommandObserver observer)
    : m_program(std::move(program)), m_socketPath(std::move(socketPath)), m_holding(holding),
      m_observer(std::move(observer))
{
    logIn();
}

void Relay::logIn()
{
    m_server = Channel::toSocketFile(m_socketPath);
    if (m_server.isAtEnd()) {
        hangUp("ERR the sandbox of Keyspace Lab is not running");
        return;
    }
    m_state = {};
    m_missingLoginReplies = 2;
    m_server.enqueue(encode(Command("AUTH", Sandbox::programUser, "any")));
    m_server.enqueue(encode(Command("CLIENT", "ID")));
    m_server.flush();
}

void Relay::watch(PollSet& polls)
{
    // A side is not read while the other has much to take. A held program may read no reply until all of its pipeline
    // has been released, so it gets more room.
    const qsizetype mostUnsent = m_holding == Holding::Off ? 1'000'000 : 64'000'000;
    if (!m_program.isAtEnd() && !m_server.isAtEnd() && !m_next && m_protocolError.isEmpty()
        && m_server.unsentBytes() < mostUnsent)
        polls.onReadable(m_program.descriptor(), [this] { readProgram(); });
    if (!m_server.isAtEnd() && m_program.unsentBytes() < mostUnsent)
        polls.onReadable(m_server.descriptor(), [this] { readServer(); });
    if (m_program.unsentBytes() > 0)
        polls.onWritable(m_program.descriptor(), [this] { m_program.flush(); });
    if (m_server.unsentBytes() > 0)
        polls.onWritable(m_server.descriptor(), [this] { sendCommands(); });
}

void Relay::readProgram()
{
    const QByteArrayView bytes = m_program.receive();
    m_traffic.sent += bytes.size();
    m_startsRoundTrip = m_sent.empty();
    m_parser.feed(bytes);
    sendCommands();
}

void Relay::readServer()
{
    QByteArrayView bytes = m_server.receive();
    if (m_missingLoginReplies == 0) {
        m_traffic.received += bytes.size();
        m_program.enqueue(bytes);
    }
    while (!bytes.isEmpty() && m_framer.consume(bytes)) {
        if (m_missingLoginReplies > 0) {
            takeLoginReply();
        } else if (m_state.isAnswer(m_framer.head(), m_sent.empty() ? nullptr : &m_sent.front().command)) {
            report(m_sent.front(), m_framer.head());
            m_sent.pop_front();
        }
    }
    if (m_server.isAtEnd())
        hangUp();
    m_program.flush();
    sendCommands();
}

void Relay::takeLoginReply()
{
    const Reply reply = replyInHead(m_framer.head());
    --m_missingLoginReplies;
    m_clientId = reply.toInteger();
    // Without the login a command would run with all rights, so none is sent.
    if (reply.isError() && !m_server.isAtEnd())
        hangUp(reply.toBytes());
}

void Relay::sendCommands()
{
    for (parseNext(); m_next && m_missingLoginReplies == 0 && !m_server.isAtEnd(); parseNext()) {
        const bool isReset = isNamed(*m_next, "RESET");
        if (isReset ? !hasAllReplies() : m_holding == Holding::EachStep && m_state.isStep(*m_next))
            break;
        if (!isReset) {
            sendNext({}, {});
            continue;
        }
        // On the server RESET would log in as the default user. A new connection has all its other effects.
        constexpr QByteArrayView answer = "+RESET\r\n";
        report({*std::exchange(m_next, {}), std::chrono::steady_clock::now()}, answer);
        m_program.enqueue(answer);
        m_server.flush();
        logIn();
    }
    m_server.flush();
    if (!m_protocolError.isEmpty() && hasAllReplies() && !m_server.isAtEnd())
        hangUp(m_protocolError);
    else if (m_program.isAtEnd() && !m_next && m_server.unsentBytes() == 0)
        m_server.endSending();
}

void Relay::parseNext()
{
    if (m_next || !m_protocolError.isEmpty())
        return;
    try {
        m_next = m_parser.next();
    } catch (const Failure& failure) {
        m_protocolError = "ERR Protocol error: " + failure.message().toUtf8();
    }
}

void Relay::sendNext(CommandObserver onReply, const std::optional<Command>& replacement)
{
    SentCommand sent{*std::exchange(m_next, {}),
                     std::chrono::steady_clock::now(),
                     std::exchange(m_startsRoundTrip, false),
                     m_state.isInTransaction(),
                     m_state.watchedKeys(),
                     std::move(onReply)};
    m_server.enqueue(encodeWithOwnLogin(replacement ? *replacement : sent.command));
    if (m_state.follow(sent.command))
        m_sent.push_back(std::move(sent));
    else
        report(sent, {});
}

const Command* Relay::heldCommand() const
{
    return m_next && m_missingLoginReplies == 0 && m_sent.empty() && !m_server.isAtEnd() && m_state.isStep(*m_next)
               ? &*m_next
               : nullptr;
}

Commands Relay::heldStep() const
{
    Commands step = m_state.transaction();
    step.push_back(*heldCommand());
    return step;
}

void Relay::release(CommandObserver onReply, const std::optional<Command>& replacement)
{
    sendNext(std::move(onReply), replacement);
    sendCommands();
}

const Command* Relay::awaitedCommand() const
{
    return m_sent.empty() || m_framer.isWithinReply() ? nullptr : &m_sent.front().command;
}

void Relay::report(const SentCommand& sent, QByteArrayView replyHead) const
{
    const auto elapsed = duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - sent.time);
    const RelayedCommand relayed{sent.command,         replyHead,     elapsed,
                                 sent.startsRoundTrip, sent.isQueued, sent.watchedKeys};
    if (m_observer)
        m_observer(relayed);
    if (sent.onReply)
        sent.onReply(relayed);
}

void Relay::hangUp(const QByteArray& error)
{
    m_server = Channel();
    for (const SentCommand& sent : std::exchange(m_sent, {}))
        report(sent, {});
    if (!error.isEmpty())
        m_program.enqueue(QByteArray('-' + error.simplified() + "\r\n"));
}

} // namespace lab::programs
