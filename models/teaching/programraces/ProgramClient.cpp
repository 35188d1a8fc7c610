#include "models/teaching/programraces/ProgramClient.h"

namespace lab::racing {

using programs::Relay;
using namespace std::chrono_literals;

ProgramClient::ProgramClient(const programs::Launch& launch, int index, bool isEndless, const Endpoint& server,
                             const Experience& experience)
    : m_index(index), m_isEndless(isEndless), m_history(index),
      m_program(launch, index, server, programs::Holding::EachStep,
                [this](const programs::RelayedCommand& relayed) { addToHistory(relayed); }),
      m_retries(index, experience)
{}

Commands ProgramClient::heldStep()
{
    const Relay* relay = m_program.heldRelay();
    return relay == nullptr ? Commands() : relay->heldStep();
}

QByteArray ProgramClient::heldNames()
{
    QByteArrayList names;
    for (const Command& command : heldStep())
        names << command.name();
    return names.join(' ');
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
    const auto holds = [](const Relay& relay) { return relay.heldCommand() != nullptr && !relay.holdsSubscription(); };
    return std::count_if(m_program.relays().begin(), m_program.relays().end(), holds) > 1;
}

void ProgramClient::release(const programs::CommandObserver& onReply, std::chrono::milliseconds now)
{
    constexpr double longestTimeoutMs = 1e15;
    Relay& relay = *m_program.heldRelay();
    QByteArrayList words = relay.heldCommand()->words();
    m_deadlines.remove(relay.clientId());
    if (const std::optional<qsizetype> position = programs::timeoutPositionIn(*relay.heldCommand())) {
        // The commands on lists and sorted sets count in seconds, and XREAD and WAIT in milliseconds.
        const double ms = words[*position].toDouble() * (relay.heldCommand()->name().startsWith('B') ? 1000 : 1);
        if (ms > 0 && ms < longestTimeoutMs) {
            m_deadlines[relay.clientId()] = now + std::chrono::milliseconds(qRound64(ms));
            words[*position] = "0";
        }
    }
    relay.release(onReply, Command(words));
}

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
    return m_program.hasEnded() || (holdsStep() && blockedCommands().empty() && !holdsSeveralSteps()) ? m_history
                                                                                                      : std::nullopt;
}

std::vector<ProgramClient::BlockedCommand> ProgramClient::blockedCommands()
{
    std::vector<BlockedCommand> blocked;
    for (const Relay& relay : m_program.relays()) {
        const Command* command = relay.awaitedCommand();
        if (command != nullptr && programs::timeoutPositionIn(*command) && !relay.state().isInTransaction())
            blocked.push_back({*command, relay.clientId(), m_deadlines.value(relay.clientId())});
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
    const std::list<Relay>& relays = m_program.relays();
    if (std::any_of(relays.begin(), relays.end(), std::mem_fn(&Relay::isLoggingIn)))
        return false;
    if (m_program.hasEnded() || holdsStep())
        return true;
    // With all of its connections blocked it is waiting. Else nothing on the wire says whether it will now use another
    // one, or act on a message.
    const size_t blocked = blockedCommands().size();
    if (blocked > 0 || isSubscribed())
        return blocked == relays.size() || hasBeenIdleFor(60ms);
    return m_isEndless && !relays.empty() && hasBeenIdleFor(500ms);
}

bool ProgramClient::hasBeenIdleFor(std::chrono::milliseconds time)
{
    constexpr int longestSleepMs = 1000; // A program that looks for messages may sleep again and again.
    const programs::Traffic traffic = m_program.traffic();
    if (std::exchange(m_lastTraffic, traffic.sent + traffic.received) != traffic.sent + traffic.received) {
        m_timeSinceTraffic.start();
        m_idleTime.start();
    }
    if (!m_idleTime.hasExpired(time.count()))
        return false;
    const programs::Activity activity = m_program.activity();
    if (activity == programs::Activity::Working
        || (activity == programs::Activity::Sleeping && !m_timeSinceTraffic.hasExpired(longestSleepMs)))
        m_idleTime.start();
    return m_idleTime.hasExpired(time.count());
}

} // namespace lab::racing
