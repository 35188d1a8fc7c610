#include "models/teaching/races/OrderExplorer.h"

#include "models/patternkit/data/Expiry.h"
#include "models/redis/client/Collections.h"
#include "models/redis/client/TimeLimit.h"
#include "models/teaching/goals/LessonLine.h"
#include "models/teaching/orders/KeySummary.h"
#include "models/teaching/races/RaceClient.h"

#include <deque>

namespace lab::racing {

namespace {

PlayedTurn take(Turn turn, std::deque<RaceClient>& clients, Scope& scope)
{
    PlayedTurn taken{turn};
    RaceClient& client = clients[static_cast<size_t>(turn.client)];
    if (turn.kind == Turn::Kind::Expiry) {
        constexpr std::chrono::years longerThanAny{100'000};
        skipByExpiries(scope, scanKeys(scope.context.redis, "*").keys, longerThanAny);
    } else if (turn.kind == Turn::Kind::Crash) {
        taken.sent.push_back({client.crash()});
    } else {
        taken.sent = client.step();
        taken.problem = client.failure() ? client.failure()->message() : QString();
    }
    scope.context.redis.cancellation().check();
    return taken;
}

std::vector<int> waitingOf(const std::deque<RaceClient>& clients)
{
    std::vector<int> waiting;
    for (size_t index = 0; index < clients.size(); ++index) {
        if (clients[index].isWaiting())
            waiting.push_back(static_cast<int>(index));
    }
    return waiting;
}

void enter(std::deque<RaceClient>& clients, const RaceSetup& raceSetup, Scope& scope)
{
    for (const RaceSetup::Participant& each : raceSetup.participants) {
        const int index = static_cast<int>(clients.size());
        if (const std::optional<Failure>& failure = clients.emplace_back(each, index, scope).failure())
            throw Failure(failure->kind(), Tr::tr("Client %1: %2").arg(letterOf(index), failure->message()));
    }
}

} // namespace

OrderExplorer::OrderExplorer(RaceSetup raceSetup, const Cancellation& cancellation)
    : m_raceSetup(std::move(raceSetup)), m_scratch(cancellation)
{
    Scope scope = m_scratch.scope();
    outsideOpenServer([&] {
        if (m_raceSetup.prepare)
            m_raceSetup.prepare(scope);
        m_start = Snapshot::take(scope);
    });
    m_settings = scope.workspace.settings();
}

PlayedOrder OrderExplorer::play(const Order& requested)
{
    auto next = requested.begin();
    const auto choose = [&](const std::vector<int>& waiting, const Order& /*taken*/) -> std::optional<Turn> {
        next = std::find_if(next, requested.end(), [&](const Turn& turn) {
            return turn.kind == Turn::Kind::Expiry
                   || std::find(waiting.begin(), waiting.end(), turn.client) != waiting.end();
        });
        if (next != requested.end())
            return *next++;
        return waiting.empty() ? std::nullopt : std::optional(Turn{.client = waiting.front()});
    };
    return run(choose, Detail::KeySummaries);
}

/// Searches depth first, from the start each time, as a client's next step depends on the reply to its last.
Exploration OrderExplorer::explore(const Progress& progress)
{
    struct Fork {
        size_t chosen = 0;
        size_t count = 0;
    };
    std::vector<Fork> path;
    const auto choose = [&](const std::vector<int>& waiting, const Order& taken) -> std::optional<Turn> {
        const std::vector<Turn> turns = options(waiting, taken);
        if (turns.empty())
            return std::nullopt;
        if (path.size() == taken.size())
            path.push_back({0, turns.size()});
        return turns[std::min(path[taken.size()].chosen, turns.size() - 1)];
    };

    Exploration exploration;
    do {
        progress(std::ssize(exploration.orders), Exploration::mostOrders);
        PlayedOrder played = run(choose, Detail::TurnsOnly);
        exploration.orders.push_back({played.order(), played.result.kept});
        path.resize(played.turns.size());
        if (!played.result.kept && !exploration.example)
            exploration.example = std::move(played);
        while (!path.empty() && ++path.back().chosen == path.back().count)
            path.pop_back();
    } while (!path.empty() && exploration.orders.size() < Exploration::mostOrders);
    exploration.complete = path.empty();
    return exploration;
}

std::vector<Turn> OrderExplorer::options(const std::vector<int>& waiting, const Order& taken) const
{
    const bool hazardIsDue =
        std::all_of(taken.begin(), taken.end(), [](const Turn& turn) { return turn.kind == Turn::Kind::Step; });
    std::vector<Turn> turns;
    for (const int client : waiting) {
        turns.push_back({Turn::Kind::Step, client});
        if (hazardIsDue && m_raceSetup.hazard == Turn::Kind::Crash)
            turns.push_back({Turn::Kind::Crash, client});
    }
    if (hazardIsDue && m_raceSetup.hazard == Turn::Kind::Expiry)
        turns.push_back({Turn::Kind::Expiry});
    return turns;
}

PlayedOrder OrderExplorer::run(const Choose& choose, Detail detail)
{
    constexpr std::chrono::seconds longestOrder{5};
    m_scratch.scope().workspace.setSettings(*m_settings);
    Scope scope = m_scratch.scope();
    const auto keySummary = [&] {
        return detail == Detail::KeySummaries ? summarizeKeys(m_raceSetup, scope) : QString();
    };
    PlayedOrder played;
    const auto runTurns = [&] {
        m_start.restore(scope);
        played.before = keySummary();
        std::deque<RaceClient> clients;
        enter(clients, m_raceSetup, scope);
        FinishedOrder finish;
        while (const std::optional<Turn> turn = choose(waitingOf(clients), finish.order)) {
            if (finish.order.size() == mostTurns)
                refuse(Tr::tr("A race may have at most %1 steps.").arg(mostTurns));
            finish.order.push_back(*turn);
            played.turns.push_back(take(*turn, clients, scope));
            played.turns.back().keySummary = keySummary();
        }
        for (const RaceClient& client : clients)
            finish.results.push_back(client.result());
        const auto failed = std::find_if(played.turns.begin(), played.turns.end(),
                                         [](const PlayedTurn& each) { return !each.problem.isEmpty(); });
        played.result =
            failed == played.turns.end()
                ? m_raceSetup.judge(scope, finish)
                : RaceResult{false, Tr::tr("Client %1: %2").arg(letterOf(failed->turn.client), failed->problem)};
        scope.context.redis.gate().takeTrace();
    };
    try {
        outsideOpenServer([&] { withinLimit(scope.context.redis, longestOrder, runTurns); });
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Overdue)
            throw;
        refuse(Tr::tr("An order was stopped after %1 seconds. A command that waits, such as BLPOP, cannot take turns.")
                   .arg(longestOrder.count()));
    }
    return played;
}

} // namespace lab::racing
