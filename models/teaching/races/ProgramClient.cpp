#include "models/teaching/races/ProgramClient.h"

namespace lab::racing {

using programs::Relay;

namespace {

/// Returns the position of a timeout that would end the command by itself.
std::optional<qsizetype> finiteTimeoutIn(const Command& command)
{
    const std::optional<qsizetype> position = programs::timeoutPositionIn(command);
    return position && command.words()[*position].toDouble() > 0 ? position : std::nullopt;
}

} // namespace

ProgramClient::ProgramClient(const programs::Launch& launch, int index, const Endpoint& server,
                             RetryWatch::KnownLoops& knownLoops)
    : m_history(index), m_program(launch, index, server, programs::Holding::EachStep,
                                  [this](const programs::RelayedCommand& relayed) { addToHistory(relayed); }),
      m_retries(knownLoops)
{}

void ProgramClient::addToHistory(const programs::RelayedCommand& relayed)
{
    // These replies are new in each order, and no program acts on that.
    static const QByteArrayList aboutConnection{"HELLO", "CLIENT", "INFO", "PING"};
    const QByteArray name = relayed.command.name();
    if (aboutConnection.contains(name))
        return;
    if (relayed.replyHead.size() == programs::ReplyFramer::mostHeadBytes || name.endsWith("SUBSCRIBE"))
        m_history.reset();
    if (m_history)
        m_history = qHashMulti(*m_history, name, relayed.replyHead);
}

std::optional<size_t> ProgramClient::history()
{
    return blockedCommands().empty() && !holdsSeveralSteps() ? m_history : std::nullopt;
}

QByteArray ProgramClient::heldNames()
{
    QByteArrayList names;
    for (const Command& command : heldStep())
        names << command.name();
    return names.join(' ');
}

Commands ProgramClient::heldStep()
{
    const Relay* relay = m_program.heldRelay();
    if (relay == nullptr)
        return {};
    Commands step = relay->state().transaction();
    step.push_back(*relay->heldCommand());
    return step;
}

programs::Footprint ProgramClient::heldFootprint(programs::Footprints& footprints)
{
    programs::Footprint footprint;
    for (const Command& command : heldStep())
        footprint += footprints.of(command);
    if (const programs::ConnectionState& state = m_program.heldRelay()->state(); state.isInTransaction())
        footprint.reads += QSet<QByteArray>(state.watchedKeys().begin(), state.watchedKeys().end());
    return footprint;
}

bool ProgramClient::holdsSeveralSteps()
{
    return std::count_if(m_program.relays().begin(), m_program.relays().end(), std::mem_fn(&Relay::heldCommand)) > 1;
}

void ProgramClient::release(const programs::CommandObserver& onReply)
{
    Relay& relay = *m_program.heldRelay();
    std::optional<Command> endless;
    if (const std::optional<qsizetype> position = finiteTimeoutIn(*relay.heldCommand())) {
        QByteArrayList words = relay.heldCommand()->words();
        words[*position] = "0";
        endless = Command(words);
    }
    relay.release(onReply, endless);
}

std::vector<ProgramClient::BlockedCommand> ProgramClient::blockedCommands()
{
    std::vector<BlockedCommand> blocked;
    for (const Relay& relay : m_program.relays()) {
        const Command* command = relay.awaitedCommand();
        if (command != nullptr && programs::timeoutPositionIn(*command) && !relay.state().isInTransaction())
            blocked.push_back({*command, relay.clientId(), finiteTimeoutIn(*command).has_value()});
    }
    return blocked;
}

bool ProgramClient::isSubscribed()
{
    return std::any_of(m_program.relays().begin(), m_program.relays().end(),
                       [](const Relay& relay) { return relay.state().isSubscribed() && !relay.isClosed(); });
}

bool ProgramClient::hasSettled()
{
    constexpr std::chrono::milliseconds timeToReact{60};
    if (m_program.hasEnded() || m_program.heldRelay() != nullptr)
        return true;
    const auto blocked = std::ssize(blockedCommands());
    if (blocked > 0 && blocked == std::ssize(m_program.relays()))
        return true;
    // Nothing on the wire says whether it will now use another connection, or act on a message.
    return (blocked > 0 || isSubscribed()) && hasBeenIdleFor(timeToReact);
}

bool ProgramClient::hasBeenIdleFor(std::chrono::milliseconds time)
{
    const bool hasNewTraffic = std::exchange(m_lastTraffic, m_program.traffic()) != m_program.traffic();
    if (hasNewTraffic || (m_idleTime.hasExpired(time.count()) && m_program.isBusy()))
        m_idleTime.start();
    return m_idleTime.hasExpired(time.count());
}

} // namespace lab::racing
