#pragma once

#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/orders/PlayedOrder.h"
#include "models/teaching/snapshots/Snapshot.h"

namespace lab::racing {

/// Runs the orders of one race on a throwaway server of its own, each from the same start.
class OrderExplorer {
public:
    static constexpr size_t mostTurns = 100;

    OrderExplorer(RaceSetup raceSetup, const Cancellation& cancellation);

    /// Plays `requested` without the turns of clients that have ended, and then lets each client finish in turn.
    PlayedOrder play(const Order& requested);
    /// Runs every distinct order once, up to Exploration::mostOrders.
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

} // namespace lab::racing
