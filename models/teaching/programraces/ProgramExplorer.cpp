#include "models/teaching/programraces/ProgramExplorer.h"

#include "models/base/Bytes.h"
#include "models/teaching/orders/KeySummary.h"
#include "models/teaching/orders/RaceLines.h"

namespace lab::racing {

namespace {

ProgramRace checked(ProgramRace race)
{
    race.check();
    return race;
}

/// Adds the turns that the race's hazard allows, unless it has struck already.
std::vector<TurnOption> withHazard(std::vector<TurnOption> options, Hazard hazard, const std::deque<PlayedTurn>& taken)
{
    if (std::any_of(taken.begin(), taken.end(),
                    [](const PlayedTurn& each) { return each.turn.kind != Turn::Kind::Step; }))
        return options;
    if (hazard == Hazard::Expiry)
        options.push_back({{Turn::Kind::Expiry}, programs::Footprint::ofEverything()});
    for (size_t index = 0, steps = options.size(); hazard == Hazard::Crash && index < steps; ++index)
        options.push_back({{Turn::Kind::Crash, options[index].turn.client}});
    return options;
}

QString describe(const OrderSearch::Divergence& divergence)
{
    const auto named = [](const QByteArray& name) { return name.isEmpty() ? Tr::tr("nothing") : toShortText(name); };
    const QString difference = divergence.now == divergence.earlier
                                   ? Tr::tr("it sent %1 for other keys").arg(named(divergence.now))
                                   : Tr::tr("it sent %1 where an earlier run had sent %2")
                                         .arg(named(divergence.now), named(divergence.earlier));
    return Tr::tr("Client %1 does not repeat itself: %2.").arg(letterOf(divergence.client), difference);
}

} // namespace

ProgramExplorer::ProgramExplorer(ProgramRace race, const Cancellation& cancellation)
    : m_race(checked(std::move(race))), m_goal(m_race.goal, m_race.programs.size()),
      m_server(parseRaceLines(Tr::tr("Set-up"), m_race.setup), cancellation)
{}

PlayedOrder ProgramExplorer::play(const Order& requested)
{
    auto next = requested.begin();
    const auto choose = [&](ProgramOrder& order, const std::vector<TurnOption>& steps) -> std::optional<Turn> {
        next = std::find_if(next, requested.end(), [&](const Turn& turn) {
            return turn.kind == Turn::Kind::Expiry
                   || (turn.client < std::ssize(m_race.programs) && order.holdsStep(turn.client));
        });
        if (next != requested.end())
            return *next++;
        return steps.empty() ? std::nullopt : std::optional(steps.front().turn);
    };
    return run(
               choose, [&] { next = requested.begin(); }, Detail::KeySummaries)
        .played;
}

Exploration ProgramExplorer::explore(const Listener& listener)
{
    constexpr size_t largestSearch = 500'000;
    // Once the result cannot be complete, more orders are only tried for a while, in case one fails.
    const QDeadlineTimer patience(std::chrono::seconds(m_race.timeout) / 4);
    const auto reduction = m_race.triesAll ? OrderSearch::Reduction::None : OrderSearch::Reduction::EquivalentOrders;
    OrderSearch search(reduction);
    Exploration exploration{.complete = false};
    for (bool goesOn = true; goesOn && search.hasPlannedOrders();) {
        Attempt attempt = runNextOf(search);
        if (search.isRedundant())
            continue;
        exploration.orders.push_back({attempt.played.order(), attempt.played.result.kept});
        if (!attempt.played.result.kept && !exploration.example)
            exploration.example = std::move(attempt.played);
        if (exploration.reason.isEmpty() || attempt.wasStopped)
            exploration.reason = attempt.doubt;
        goesOn = (!listener || listener(exploration)) && !attempt.wasStopped
                 && (exploration.reason.isEmpty() || !patience.hasExpired())
                 && exploration.orders.size() < Exploration::mostOrders && search.size() < largestSearch;
    }
    // A single order would not show that a program acts by chance.
    if (exploration.orders.size() == 1 && m_race.programs.size() > 1 && !exploration.example
        && exploration.reason.isEmpty() && !search.hasPlannedOrders()) {
        OrderSearch again(reduction);
        exploration.reason = runNextOf(again).doubt;
    }
    if (search.hasPlannedOrders() && exploration.reason.isEmpty())
        exploration.reason =
            Tr::tr("It was stopped after %1 orders, and there are more.").arg(grouped(std::ssize(exploration.orders)));
    exploration.complete = exploration.reason.isEmpty();
    exploration.coverage = exploration.complete ? coverage() : QString();
    return exploration;
}

ProgramExplorer::Attempt ProgramExplorer::runNextOf(OrderSearch& search)
{
    search.beginOrder();
    const auto choose = [&](ProgramOrder& order, std::vector<TurnOption> steps) {
        return search.choose(withHazard(std::move(steps), m_race.hazard, order.turns()));
    };
    const auto rewind = [&] {
        search.replanOrder();
        search.beginOrder();
    };
    Attempt attempt = run(choose, rewind, Detail::TurnsOnly);
    if (search.divergence() && attempt.doubt.isEmpty())
        attempt.doubt = describe(*search.divergence());
    return attempt;
}

ProgramExplorer::Attempt ProgramExplorer::run(const Choose& choose, const std::function<void()>& rewind, Detail detail)
{
    const QDeadlineTimer deadline(std::chrono::seconds(m_race.timeout));
    for (; !deadline.hasExpired(); rewind()) {
        if (std::optional<Attempt> attempt = outsideOpenServer([&] { return runOnce(choose, detail); }))
            return *std::move(attempt);
    }
    const QString why = Tr::tr("A program does not repeat itself: it comes to its loops in a new way each time.");
    return {{.result = {false, why}, .programs = std::vector<programs::ProgramEnd>(m_race.programs.size())}, why, true};
}

std::optional<ProgramExplorer::Attempt> ProgramExplorer::runOnce(const Choose& choose, Detail detail)
{
    constexpr size_t mostTurnsOfAStoppedOrder = 50;
    m_server.restoreStart();
    Scope scope = m_server.scope();
    const auto keySummary = [&] { return detail == Detail::KeySummaries ? summarizeKeys({}, scope) : QString(); };
    Attempt attempt{{keySummary()}};
    ProgramOrder order(m_race, m_goal.endlessClients(), m_server, m_experience);
    try {
        while (true) {
            std::vector<TurnOption> steps = order.awaitSteps();
            if (order.isSpent())
                return std::nullopt;
            const std::optional<Turn> turn = choose(order, std::move(steps));
            if (!turn)
                break;
            order.take(*turn);
            order.turns().back().keySummary = keySummary();
        }
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Overdue)
            throw;
        attempt.doubt = failure.message();
        attempt.wasStopped = true;
    }
    PlayedOrder& played = attempt.played;
    played.programs = order.stopPrograms();
    played.turns.assign(order.turns().begin(), order.turns().end());
    if (attempt.wasStopped) {
        m_server.restart();
        played.turns.resize(std::min(played.turns.size(), mostTurnsOfAStoppedOrder));
        played.result = {false, attempt.doubt};
        return attempt;
    }
    attempt.doubt = order.doubt();
    played.result = m_goal.judge(played.programs, order.crashedClient(), scope);
    // Leaving out equivalent orders is only sound if a program acts on nothing but its replies.
    if (attempt.doubt.isEmpty() && order.divergence() && !m_race.triesAll)
        attempt.doubt = describe(*order.divergence());
    return attempt;
}

QString ProgramExplorer::coverage() const
{
    QStringList sentences{m_race.triesAll
                              ? Tr::tr("Every order of these programs' commands was run, from this set-up.")
                              : Tr::tr("Every order of these programs' commands is covered, from this set-up: one was "
                                       "run of all that differ only in reads, or in commands on different keys.")};
    if (m_race.hazard == Hazard::None)
        sentences << Tr::tr("No crash or early expiry was tried.");
    else
        sentences << (m_race.hazard == Hazard::Crash ? Tr::tr("One crash was tried at every point.")
                                                     : Tr::tr("One expiry was tried at every point."));
    if (m_experience.hasTimeouts)
        sentences << Tr::tr("A blocking command timed out only when nobody else could move.");
    if (m_experience.hasRandomPicks)
        sentences << Tr::tr("Of what Redis picks at random, as in SPOP, each order saw only one pick.");
    if (m_experience.isLoopAt.values().contains(true))
        sentences << Tr::tr("A loop's retry waited until another client had changed its keys.");
    return sentences.join(u' ');
}

} // namespace lab::racing
