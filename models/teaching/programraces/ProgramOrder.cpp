#include "models/teaching/programraces/ProgramOrder.h"

#include "models/programs/run/StepEntries.h"

namespace lab::racing {

using programs::Footprint;
using namespace std::chrono_literals;

ProgramOrder::ProgramOrder(const ProgramRace& race, const QSet<int>& endlessClients, RaceServer& server,
                           Experience& experience)
    : m_server(server), m_experience(experience),
      m_clients(race, endlessClients, server.scope().context.redis, experience), m_counts(server.counts())
{}

std::vector<TurnOption> ProgramOrder::awaitSteps()
{
    while (true) {
        m_clients.settle();
        std::vector<TurnOption> steps;
        for (ProgramClient& client : m_clients) {
            checkConduct(client);
            if (client.retries().isUntriedRepeat(client.heldStep())) {
                tryOut(client);
                return {};
            }
            if (client.holdsStep() && !client.awaitedKeys())
                steps.push_back(optionFor(client));
        }
        if (!steps.empty())
            return steps;
        m_hasStalled = true;
        if (awaitLateStep(60ms, false) || letTimePass())
            continue;
        if (const std::optional<TurnOption> retry = nextRetry())
            return {*retry};
        if (!awaitLateStep(300ms, true))
            break;
    }
    noteStuckClients();
    return {};
}

void ProgramOrder::checkConduct(ProgramClient& client)
{
    if (m_doubt.isEmpty() && client.holdsSeveralSteps()) {
        m_doubt = Tr::tr("Client %1 sends on several connections at once. The orders of its own commands among "
                         "themselves were not tried.")
                      .arg(letterOf(client.index()));
    }
    const std::optional<size_t> history = client.history();
    if (!history || m_crashedClient == client.index() || client.awaitedKeys())
        return;
    const QByteArray now = client.heldNames();
    if (const QByteArray earlier = m_experience.nextSteps.value(*history, now); earlier != now && !m_divergence)
        m_divergence = {client.index(), earlier, now};
    m_experience.nextSteps.insert(*history, now);
}

void ProgramOrder::tryOut(ProgramClient& client)
{
    m_isSpent = true;
    std::map<size_t, size_t> positionsByStep;
    std::optional<RetryWatch::Repeat> loop;
    for (size_t count = 0; !loop && client.holdsStep() && count < 4 * mostTurns; ++count) {
        const std::optional<RetryWatch::Repeat> repeat = client.retries().repeatOf(client.heldStep());
        if (repeat)
            positionsByStep[client.retries().stepCount()] = repeat->position;
        if (client.awaitedKeys())
            break;
        m_hasKeyExpired = false;
        m_clients.beginTurnOf(client.index());
        takeStep(client, m_turns.emplace_back(PlayedTurn{{Turn::Kind::Step, client.index()}}).sent);
        // A short lock may run out before the loop that waits for it has shown itself.
        if (repeat && (repeat->isEndless() || (m_hasKeyExpired && repeat->rounds > 1)))
            loop = repeat;
        else
            m_clients.serveUntil([&] { return client.hasSettled(); });
    }
    for (const auto& [step, position] : positionsByStep) {
        if (!m_experience.isLoopAt.contains(position))
            m_experience.isLoopAt[position] = loop && step > loop->firstStep;
    }
}

TurnOption ProgramOrder::optionFor(ProgramClient& client)
{
    TurnOption option{
        {Turn::Kind::Step, client.index()}, client.heldFootprint(m_server.footprints()), client.heldNames()};
    // What a client does once it is woken cannot come before the step that wakes it, whatever keys it uses.
    Footprint awaited;
    for (ProgramClient& other : m_clients) {
        awaited += other.awaitedKeys().value_or(Footprint());
        for (const ProgramClient::BlockedCommand& blocked : other.blockedCommands())
            awaited += m_server.footprints().of(blocked.command);
    }
    option.footprint.writesAnyKey |= m_hasStalled || option.footprint.conflictsWith(awaited);
    if (m_doubt.isEmpty() && m_waiting.value(client.index(), -1) == client.program().traffic().received) {
        m_doubt = Tr::tr("Client %1 seemed to be waiting, and then sent %2 by a thread or a timer of its own. The "
                         "orders in which that comes earlier were not tried.")
                      .arg(letterOf(client.index()), QString::fromUtf8(option.name));
    }
    return option;
}

std::optional<TurnOption> ProgramOrder::nextRetry()
{
    ProgramClient* next = nullptr;
    for (ProgramClient& client : m_clients) {
        const auto comesFirst = [&] {
            return next->index() <= m_turns.back().turn.client && client.index() > m_turns.back().turn.client;
        };
        if (client.holdsStep() && !client.isEndless() && (next == nullptr || comesFirst()))
            next = &client;
    }
    return next != nullptr ? std::optional(optionFor(*next)) : std::nullopt;
}

bool ProgramOrder::awaitLateStep(std::chrono::milliseconds time, bool waitsForSubscribers)
{
    const auto canGoOn = [](ProgramClient& client) {
        return !client.hasSettled() || (client.holdsStep() && !client.awaitedKeys());
    };
    // A subscriber may have a timeout of its own, which the wire does not show.
    const auto isAtRest = [&](ProgramClient& client) {
        const bool mayWake = waitsForSubscribers && client.isSubscribed() && !client.isEndless();
        return client.program().hasEnded() || client.holdsStep() || (!mayWake && client.hasBeenIdleFor(time));
    };
    bool goesOn = false;
    m_clients.serveUntil([&] {
        goesOn = std::any_of(m_clients.begin(), m_clients.end(), canGoOn);
        return goesOn || std::all_of(m_clients.begin(), m_clients.end(), isAtRest);
    });
    return goesOn;
}

bool ProgramOrder::letTimePass()
{
    // A loop that runs until its own clock says so would never get there without real waiting.
    constexpr int mostTimeoutsAtOnce = 20;
    std::optional<std::chrono::milliseconds> wait;
    std::optional<qint64> timedOut;
    const auto consider = [&](std::optional<std::chrono::milliseconds> left, std::optional<qint64> connection) {
        if (left && (!wait || *left < *wait))
            std::tie(wait, timedOut) = std::pair(left, connection);
    };
    for (ProgramClient& client : m_clients) {
        if (client.isEndless())
            continue;
        if (const std::optional<Footprint> awaited = client.awaitedKeys())
            consider(m_server.timeToFirstExpiry(awaited->reads), {});
        for (const ProgramClient::BlockedCommand& blocked : client.blockedCommands())
            consider(blocked.deadline ? std::optional(*blocked.deadline - m_now) : std::nullopt, blocked.clientId);
    }
    if (!wait)
        return false;
    if (timedOut && ++m_timeouts > mostTimeoutsAtOnce)
        m_clients.serveUntil([end = QDeadlineTimer(*wait)] { return end.hasExpired(); });
    else
        m_server.letTimePass(*wait);
    if (timedOut)
        m_server.timeOut(*timedOut);
    else
        announceChange(Footprint::ofEverything());
    m_now += *wait;
    m_note = Tr::tr("Nobody could move, so %1 passed.").arg(durationText(*wait));
    catchUp(true);
    return true;
}

void ProgramOrder::noteStuckClients()
{
    for (ProgramClient& client : m_clients) {
        if (client.isEndless() || client.blockedCommands().empty())
            continue;
        const QString why = Tr::tr("It never ends: it waits in %1, and nobody is left to wake it.")
                                .arg(client.blockedCommands().front().command.toShortLine());
        m_clients.explainStop(client.index(), why);
        m_doubt = Tr::tr("Client %1: %2").arg(letterOf(client.index()), why);
    }
}

void ProgramOrder::take(Turn turn)
{
    if (m_turns.size() == mostTurns)
        m_clients.giveUp(turn.client,
                         Tr::tr("It was stopped, as it had not ended after %1 steps.").arg(grouped(mostTurns)));
    m_clients.beginTurnOf(turn.client);
    m_waiting.clear();
    for (ProgramClient& each : m_clients) {
        if (!each.holdsStep())
            m_waiting[each.index()] = each.program().traffic().received;
    }
    PlayedTurn& played = m_turns.emplace_back(PlayedTurn{.turn = turn, .note = std::exchange(m_note, {})});
    ProgramClient& client = m_clients[turn.client];
    if (turn.kind == Turn::Kind::Step) {
        takeStep(client, played.sent);
    } else if (turn.kind == Turn::Kind::Crash) {
        played.sent = {programs::entriesOf(client.heldStep()).front()};
        client.program().stop();
        m_crashedClient = turn.client;
        m_clients.explainStop(turn.client, Tr::tr("The race made it crash."));
    } else {
        m_server.letTimePass(std::chrono::years(100'000));
        if (catchUp(true))
            announceChange(Footprint::ofEverything());
    }
}

void ProgramOrder::takeStep(ProgramClient& client, std::vector<TraceEntry>& entries)
{
    const Commands step = client.heldStep();
    const QByteArray names = client.heldNames();
    const Footprint footprint = client.heldFootprint(m_server.footprints());
    const std::optional<qsizetype> timeout = programs::timeoutPositionIn(step.back());
    m_experience.hasTimeouts |= timeout && step.back().words()[*timeout].toDouble() > 0;
    m_experience.hasRandomPicks |= names.contains("RAND") || names.contains("SPOP");
    m_hasStalled = false;

    entries = programs::entriesOf(step);
    const auto reply = std::make_shared<std::optional<Reply>>();
    const auto takeReply = [&entries, reply](const programs::RelayedCommand& relayed) {
        programs::fillReplies(entries, relayed);
        *reply = programs::replyInHead(relayed.replyHead);
    };
    client.release(takeReply, m_now);
    m_clients.serveUntil([&] { return *reply || timeout; });

    const bool hasChanged = catchUp(names.contains("EXPIRE"));
    // A blocking command waits by itself, so it is never a retry.
    client.retries().addStep(step, footprint, reply->value_or(Reply()), hasChanged || timeout);
    if (hasChanged)
        announceChange(footprint);
}

bool ProgramOrder::catchUp(bool expiresKeys)
{
    const RaceServer::Counts before = std::exchange(m_counts, m_server.counts());
    m_hasKeyExpired |= m_counts.expiries != before.expiries && !expiresKeys;
    m_clients.serveOnce();
    return m_counts.changes != before.changes;
}

void ProgramOrder::announceChange(const Footprint& footprint)
{
    for (ProgramClient& client : m_clients)
        client.retries().addChange(footprint);
}

QString ProgramOrder::doubt()
{
    catchUp(false);
    return m_doubt.isEmpty() && m_hasKeyExpired ? Tr::tr(
               "A key expired by itself during an order, so the result depends on this computer's speed. Give it "
               "longer, and try its expiry with hazard=expiry.")
                                                : m_doubt;
}

} // namespace lab::racing
