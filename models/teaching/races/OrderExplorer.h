#pragma once

#include "models/patternkit/descriptor/Race.h"
#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/snapshots/Snapshot.h"

namespace lab::racing {

/// One turn of a race, with what it did on the server.
struct PlayedTurn {
    Turn turn;
    std::vector<TraceEntry> sent; ///< The commands sent or, for a crash, the command that was not sent.
    QString problem;              ///< Why the client ended here, if it failed.
    QString keySummary;           ///< What the keys held after the turn.
};

/// One order of turns, as it went on the server.
struct PlayedOrder {
    QString before; ///< What the keys held at the start.
    std::vector<PlayedTurn> turns;
    RaceResult result;

    Order order() const;
};

/// The result of trying every order of a race's turns.
struct Exploration {
    struct TriedOrder {
        Order order;
        bool kept = true; ///< Whether the race's promise held.
    };

    std::vector<TriedOrder> orders;
    bool complete = true;               ///< False if the exploration stopped at mostOrders.
    std::optional<PlayedOrder> example; ///< The first order that broke the race's promise.

    qint64 violations() const;
};

/// Runs the orders of one race on a throwaway server of its own, each from the same start.
class OrderExplorer {
public:
    static constexpr size_t mostOrders = 3000;
    static constexpr size_t mostTurns = 100;

    OrderExplorer(RaceSetup raceSetup, const Cancellation& cancellation);

    /// Plays `requested` without the turns of clients that have ended, and then lets each client finish in turn.
    PlayedOrder play(const Order& requested);
    /// Runs every distinct order once, up to mostOrders.
    Exploration explore(const Progress& progress);

private:
    /// Picks the next turn, given the clients that wait and the turns so far. Returning nothing ends the order.
    using Choose = std::function<std::optional<Turn>(const std::vector<int>& waiting, const Order& taken)>;
    enum class Detail { TurnsOnly, KeySummaries };

    PlayedOrder run(const Choose& choose, Detail detail);
    std::vector<Turn> options(const std::vector<int>& waiting, const Order& taken) const;

    RaceSetup m_raceSetup;
    ScratchServer m_scratch;
    Snapshot m_start;
    std::optional<Settings> m_settings;
};

/// Returns the letter that names a client: `A` for 0, `B` for 1, and so on.
inline QString letterOf(int client)
{
    return QChar(u'A' + client);
}

} // namespace lab::racing
