#include "models/teaching/programraces/ProgramGroup.h"

#include "models/teaching/orders/PlayedOrder.h"

namespace lab::racing {

namespace {

/// With this many turns in a row, a client that does not end is taken to be in a loop.
constexpr int longStreak = 7;

} // namespace

ProgramGroup::ProgramGroup(const ProgramRace& race, const QSet<int>& endlessClients, const Client& client,
                           const Experience& experience)
    : m_race(race), m_cancellation(client.cancellation()), m_deadline(std::chrono::seconds(race.timeout))
{
    for (const programs::Launch& launch : race.programs) {
        const auto index = static_cast<int>(m_clients.size());
        m_clients.emplace_back(launch, index, endlessClients.contains(index), client.endpoint(), experience);
    }
}

void ProgramGroup::serveUntil(const std::function<bool()>& isDone)
{
    constexpr std::chrono::milliseconds tick{10};
    while (!isDone()) {
        checkLimits();
        for (ProgramClient& client : m_clients)
            client.program().watch(m_polls);
        m_polls.serve(tick);
    }
}

void ProgramGroup::serveOnce()
{
    for (ProgramClient& client : m_clients)
        client.program().watch(m_polls);
    m_polls.serve({});
}

void ProgramGroup::settle()
{
    const auto haveSettled = [this] { return std::all_of(begin(), end(), std::mem_fn(&ProgramClient::hasSettled)); };
    serveUntil(haveSettled);
    // Just before the step that is held, a program may have sent something on a new connection.
    serveOnce();
    serveUntil(haveSettled);
}

void ProgramGroup::beginTurnOf(int client)
{
    m_turnsInARow = std::exchange(m_lastClient, client) == client ? m_turnsInARow + 1 : 1;
    checkLimits();
}

void ProgramGroup::checkLimits()
{
    constexpr qint64 mostConfinedMegabytes = 64;
    m_cancellation.check();
    for (ProgramClient& client : m_clients) {
        // The lab keeps commands and replies in its own memory.
        const programs::Traffic traffic = client.program().traffic();
        if (m_race.programs[static_cast<size_t>(client.index())].confinedWith
            && traffic.sent + traffic.received > mostConfinedMegabytes << 20)
            giveUp(client.index(),
                   Tr::tr("It was stopped, as it sent and received more than %1 MB.").arg(mostConfinedMegabytes));
    }
    if (!m_deadline.hasExpired())
        return;
    // The blame goes to a client that keeps the others waiting, or else to the one that keeps taking turns.
    const auto silent = std::find_if(
        begin(), end(), [](ProgramClient& client) { return !client.program().hasEnded() && !client.holdsStep(); });
    QString why = Tr::tr("It was stopped, as it had not ended after %1 seconds.").arg(m_race.timeout);
    if (silent != end() && !silent->program().relays().empty() && silent->blockedCommands().empty()
        && m_turnsInARow < longStreak && silent->program().relays().front().hasAllReplies())
        why += u' ' + Tr::tr("A connection that it has left open may be keeping it alive.");
    giveUp(silent != end() ? silent->index() : m_lastClient, why);
}

void ProgramGroup::giveUp(int client, QString why)
{
    const auto held = std::find_if(
        begin(), end(), [client](ProgramClient& other) { return other.index() != client && other.holdsStep(); });
    if (held != end() && client == m_lastClient && m_turnsInARow >= longStreak) {
        why += u' '
               + Tr::tr("It may be waiting for client %1, which was held, in a loop that writes. The lab cannot try "
                        "the orders of such a loop.")
                     .arg(letterOf(held->index()));
    }
    explainStop(client, why);
    throw Failure(Failure::Kind::Overdue, Tr::tr("Client %1: %2").arg(letterOf(client), why));
}

std::vector<programs::ProgramEnd> ProgramGroup::stop()
{
    std::vector<programs::ProgramEnd> ends;
    for (ProgramClient& client : m_clients) {
        client.program().stop();
        ends.push_back(client.program().end());
        if (m_whyStopped.contains(client.index()))
            ends.back().problem = m_whyStopped[client.index()];
    }
    return ends;
}

} // namespace lab::racing
