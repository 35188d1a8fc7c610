#pragma once

#include "models/teaching/programraces/ProgramGoal.h"
#include "models/teaching/programraces/ProgramOrder.h"

namespace lab::racing {

/// Runs the orders of a race of programs on a throwaway server of its own. Each order starts the programs anew.
class ProgramExplorer {
public:
    /// Receives the exploration so far after each order, and returns whether to go on.
    using Listener = std::function<bool(const Exploration&)>;

    /// Refuses a race that has a mistake, and runs its set-up. It starts no program yet.
    ProgramExplorer(ProgramRace race, const Cancellation& cancellation);

    /// Plays `requested` without the turns of clients that hold no step, and then lets each client finish in turn.
    PlayedOrder play(const Order& requested);
    /// Runs every order, or one of each class of equivalent ones, up to Exploration::mostOrders.
    Exploration explore(const Listener& listener = {});

private:
    /// Picks the next turn, given the steps that are possible. Returning nothing ends the order.
    using Choose = std::function<std::optional<Turn>(ProgramOrder& order, std::vector<TurnOption> steps)>;
    enum class Detail { TurnsOnly, KeySummaries };

    struct Attempt {
        PlayedOrder played;
        QString doubt;           ///< Why the race cannot be called complete after this order, if it cannot.
        bool wasStopped = false; ///< Whether the order was stopped at a limit.
    };

    Attempt runNextOf(OrderSearch& search);
    /// Runs one order. Whenever that gets spent on trying out a loop, it calls `rewind` and starts again.
    Attempt run(const Choose& choose, const std::function<void()>& rewind, Detail detail);
    /// Returns nothing if the order got spent.
    std::optional<Attempt> runOnce(const Choose& choose, Detail detail);
    QString coverage() const;

    ProgramRace m_race;
    ProgramGoal m_goal;
    RaceServer m_server;
    Experience m_experience;
};

} // namespace lab::racing
