#include "models/teaching/races/ProgramOrder.h"

#include "models/redis/protocol/Secrets.h"

#include <span>

namespace lab::racing {

using programs::Footprint;

namespace {

/// Returns a step's commands as the lanes show them. A transaction is shown without its MULTI and EXEC.
std::vector<TraceEntry> entriesOf(const Commands& step)
{
    const bool hasQueued = step.size() > 2;
    std::vector<TraceEntry> entries;
    for (const Command& command : hasQueued ? std::span(step).subspan(1, step.size() - 2) : std::span(step))
        entries.push_back({.command = withoutSecrets(command), .atomic = step.size() > 1});
    return entries;
}

void fillReplies(std::vector<TraceEntry>& entries, const programs::RelayedCommand& relayed)
{
    if (relayed.replyHead.isEmpty())
        return;
    const Reply reply = programs::replyInHead(relayed.replyHead);
    const bool hasOneForEach = relayed.isQueued && !reply.elements().empty();
    for (size_t index = 0; index < entries.size(); ++index) {
        const Reply& own = hasOneForEach ? reply[index] : reply;
        const bool isShown = hasOneForEach ? index < reply.elements().size() : index + 1 == entries.size();
        entries[index].reply = isShown ? own.summary() : QString();
        entries[index].failed = own.isError();
    }
    if (relayed.isQueued && reply.isNil())
        entries.back().reply = Tr::tr("(nil), as a watched key has changed");
}

} // namespace

ProgramOrder::ProgramOrder(const ProgramRace& race, QSet<int> endlessClients, RaceServer& server,
                           Experience& experience)
    : m_race(race), m_endlessClients(std::move(endlessClients)), m_server(server), m_experience(experience),
      m_deadline(std::chrono::seconds(race.timeout)), m_changes(server.countChanges())
{
    for (const programs::Launch& launch : race.programs) {
        m_clients.emplace_back(launch, static_cast<int>(m_clients.size()), server.scope().context.redis.endpoint(),
                               experience.loops[launch.command]);
    }
}

std::vector<int> ProgramOrder::finiteClients() const
{
    std::vector<int> clients;
    for (int index = 0; index < std::ssize(m_clients); ++index) {
        if (!m_endlessClients.contains(index))
            clients.push_back(index);
    }
    return clients;
}

void ProgramOrder::serveUntil(const std::function<bool()>& isDone)
{
    constexpr std::chrono::milliseconds tick{10};
    while (!isDone()) {
        checkLimits();
        for (ProgramClient& client : m_clients)
            client.program().watch(m_polls);
        m_polls.serve(tick);
    }
}

void ProgramOrder::checkLimits()
{
    constexpr qint64 mostConfinedMegabytes = 64;
    m_server.scope().context.redis.cancellation().check();
    for (int index = 0; index < std::ssize(m_clients); ++index) {
        // The lab keeps commands and replies in its own memory.
        if (m_race.programs[static_cast<size_t>(index)].confinedWith
            && clientAt(index).program().traffic() > mostConfinedMegabytes << 20)
            giveUp(index,
                   Tr::tr("It was stopped, as it sent and received more than %1 MB.").arg(mostConfinedMegabytes));
    }
    if (!m_deadline.hasExpired())
        return;
    // The blame goes to a client that keeps the others waiting, or else to the one that keeps taking turns.
    int laggard = m_turns.empty() ? 0 : m_turns.back().turn.client;
    for (int index = static_cast<int>(m_clients.size()) - 1; index >= 0; --index) {
        if (!clientAt(index).program().hasEnded() && !holdsStep(index))
            laggard = index;
    }
    giveUp(laggard, Tr::tr("It was stopped, as it had not ended after %1 seconds.").arg(m_race.timeout));
}

void ProgramOrder::giveUp(int client, const QString& why)
{
    m_whyStopped[client] = why;
    const auto isOwn = [client](const PlayedTurn& taken) { return taken.turn.client == client; };
    const auto ownTurnsAtEnd = std::find_if_not(m_turns.rbegin(), m_turns.rend(), isOwn) - m_turns.rbegin();
    for (int other = 0; other < std::ssize(m_clients) && ownTurnsAtEnd > RetryWatch::repeatsOfALoop; ++other) {
        if (other != client && holdsStep(other) && std::any_of(m_turns.begin(), m_turns.end(), std::not_fn(isOwn))) {
            m_whyStopped[client] = why + u' '
                                   + Tr::tr("It may be waiting for client %1, which was held, in a loop that writes. "
                                            "The lab cannot try the orders of such a loop.")
                                         .arg(letterOf(other));
        }
    }
    throw Failure(Failure::Kind::Overdue, Tr::tr("Client %1: %2").arg(letterOf(client), m_whyStopped[client]));
}

std::vector<TurnOption> ProgramOrder::awaitSteps()
{
    while (true) {
        serveUntil([this] {
            return std::all_of(m_clients.begin(), m_clients.end(), std::mem_fn(&ProgramClient::hasSettled));
        });
        compareWithExperience();
        if (std::vector<TurnOption> steps = possibleSteps(); !steps.empty())
            return steps;
        m_hasTimePassed = true;
        if (letTimePass())
            continue;
        // Clients that retry take turns, as one may give up in the end.
        std::vector<int> retrying = finiteClients();
        std::erase_if(retrying, [this](int client) { return !holdsStep(client); });
        if (!retrying.empty()) {
            const auto next = std::upper_bound(retrying.begin(), retrying.end(), m_turns.back().turn.client);
            return {optionFor(next == retrying.end() ? retrying.front() : *next)};
        }
        if (!awaitLateStep())
            return {};
    }
}

void ProgramOrder::compareWithExperience()
{
    for (int index = 0; index < std::ssize(m_clients) && !m_divergence; ++index) {
        const std::optional<size_t> history = clientAt(index).history();
        if (!history || m_crashedClient == index)
            continue;
        const QByteArray now = clientAt(index).heldNames();
        if (const QByteArray earlier = m_experience.nextSteps.value(*history, now); earlier != now)
            m_divergence = {index, earlier, now};
        m_experience.nextSteps.insert(*history, now);
    }
}

std::vector<TurnOption> ProgramOrder::possibleSteps()
{
    std::vector<TurnOption> steps;
    for (int index = 0; index < std::ssize(m_clients); ++index) {
        ProgramClient& client = clientAt(index);
        if (client.holdsSeveralSteps())
            m_concurrentClient = index;
        if (holdsStep(index) && !client.retries().isRetry(client.heldStep()))
            steps.push_back(optionFor(index));
    }
    return steps;
}

TurnOption ProgramOrder::optionFor(int client)
{
    TurnOption option{{Turn::Kind::Step, client},
                      clientAt(client).heldFootprint(m_server.footprints()),
                      clientAt(client).heldNames()};
    // What a client does once it is woken cannot come before the step that wakes it, whatever keys it uses.
    for (ProgramClient& other : m_clients) {
        Footprint awaited;
        if (const Commands held = other.heldStep(); !held.empty() && other.retries().isRetry(held))
            awaited = other.retries().awaitedKeys();
        for (const ProgramClient::BlockedCommand& blocked : other.blockedCommands())
            awaited += m_server.footprints().of(blocked.command);
        option.footprint.writesAnyKey |= m_hasTimePassed || option.footprint.conflictsWith(awaited);
    }
    return option;
}

bool ProgramOrder::letTimePass()
{
    for (const int index : finiteClients()) {
        ProgramClient& client = clientAt(index);
        if (holdsStep(index) && m_server.awaitFirstExpiry(client.retries().awaitedKeys().reads)) {
            client.retries().reset();
            catchUp();
            return true;
        }
    }
    for (const int index : finiteClients()) {
        for (const ProgramClient::BlockedCommand& blocked : clientAt(index).blockedCommands()) {
            if (blocked.hasTimeout) {
                m_server.timeOut(blocked.clientId);
                catchUp();
                return true;
            }
        }
    }
    return false;
}

bool ProgramOrder::awaitLateStep()
{
    constexpr std::chrono::milliseconds timeToWake{300};
    const std::vector<int> finite = finiteClients();
    const auto canGoOn = [](ProgramClient& client) {
        return !client.hasSettled() || (!client.heldStep().empty() && !client.retries().isRetry(client.heldStep()));
    };
    // A subscriber may have a timeout of its own, which the wire does not show. A blocked command's is known.
    const auto isOver = [&](int index) {
        ProgramClient& client = clientAt(index);
        return client.program().hasEnded() || (!client.isSubscribed() && client.hasBeenIdleFor(timeToWake));
    };
    bool goesOn = false;
    serveUntil([&] {
        goesOn = std::any_of(m_clients.begin(), m_clients.end(), canGoOn)
                 || std::any_of(finite.begin(), finite.end(), [this](int index) { return holdsStep(index); });
        return goesOn || std::all_of(finite.begin(), finite.end(), isOver);
    });
    if (goesOn)
        return true;
    for (const int index : finite) {
        for (const ProgramClient::BlockedCommand& blocked : clientAt(index).blockedCommands()) {
            m_stuckClient = index;
            m_whyStopped[index] = Tr::tr("It never ends: it waits in %1, and nobody is left to wake it.")
                                      .arg(blocked.command.toShortLine());
        }
    }
    return false;
}

void ProgramOrder::take(Turn turn)
{
    if (m_turns.size() == mostTurns)
        giveUp(turn.client, Tr::tr("It was stopped, as it had not ended after %1 steps.").arg(grouped(mostTurns)));
    checkLimits();
    m_turns.push_back({turn});
    if (turn.kind == Turn::Kind::Step) {
        takeStep(turn.client);
    } else if (turn.kind == Turn::Kind::Crash) {
        m_turns.back().sent = {entriesOf(clientAt(turn.client).heldStep()).front()};
        clientAt(turn.client).program().stop();
        m_crashedClient = turn.client;
        m_whyStopped[turn.client] = Tr::tr("The race made it crash.");
    } else {
        m_server.expireAllKeys();
        if (catchUp()) {
            for (ProgramClient& client : m_clients)
                client.retries().reset();
        }
    }
}

void ProgramOrder::takeStep(int client)
{
    ProgramClient& own = clientAt(client);
    const Commands step = own.heldStep();
    const Footprint footprint = own.heldFootprint(m_server.footprints());
    const bool mayBlock = programs::timeoutPositionIn(step.back()).has_value();
    std::vector<TraceEntry>& entries = m_turns.back().sent;
    entries = entriesOf(step);
    entries.back().reply = Tr::tr("(no reply)");
    const auto isAnswered = std::make_shared<bool>(false);
    own.release([&entries, isAnswered](const programs::RelayedCommand& relayed) {
        fillReplies(entries, relayed);
        *isAnswered = true;
    });
    m_hasTimePassed = false;
    serveUntil([&] { return *isAnswered || mayBlock; });

    const bool hasChanged = catchUp();
    for (ProgramClient& other : m_clients) {
        if (hasChanged && footprint.conflictsWith(other.retries().awaitedKeys()))
            other.retries().reset();
    }
    if (mayBlock)
        own.retries().reset();
    else if (hasChanged)
        own.retries().addChange(footprint);
    else
        own.retries().addFruitlessStep(step, footprint);
}

bool ProgramOrder::catchUp()
{
    const qint64 before = std::exchange(m_changes, m_server.countChanges());
    for (ProgramClient& client : m_clients)
        client.program().watch(m_polls);
    m_polls.serve({});
    return m_changes != before;
}

std::vector<programs::ProgramEnd> ProgramOrder::stopPrograms()
{
    std::vector<programs::ProgramEnd> ends;
    for (ProgramClient& client : m_clients) {
        client.program().stop();
        ends.push_back(client.program().end());
        if (const auto why = m_whyStopped.constFind(static_cast<int>(ends.size()) - 1); why != m_whyStopped.constEnd())
            ends.back().problem = *why;
    }
    return ends;
}

} // namespace lab::racing
