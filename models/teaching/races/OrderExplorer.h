#pragma once

#include "models/patternkit/descriptor/Race.h"
#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/snapshots/Snapshot.h"

namespace lab::racing {

/// A turn, with what it did.
struct PlayedTurn {
    Turn turn;
    std::vector<TraceEntry> sent; ///< of a crash, the command that was not sent
    QString problem;              ///< why the client ended here, if it failed
    QString keySummary;           ///< at the keys afterwards
};

/// One order, as it went on the server.
struct PlayedOrder {
    QString before; ///< the glance at the start
    std::vector<PlayedTurn> turns;
    RaceResult result;

    Order order() const;
};

struct Exploration {
    struct TriedOrder {
        Order order;
        bool kept = true;
    };

    std::vector<TriedOrder> orders;
    bool complete = true;
    std::optional<PlayedOrder> example; ///< the first that broke the promise

    qint64 violations() const;
};

/// Runs the orders of one contest on a throwaway server of its own, each from the same start.
class OrderExplorer {
public:
    static constexpr size_t mostOrders = 3000;
    static constexpr size_t mostTurns = 100;

    OrderExplorer(RaceSetup raceSetup, const Cancellation& cancellation);

    /// Follows `requested`, less the turns of clients that have ended, and then lets the clients finish one after
    /// another.
    PlayedOrder play(const Order& requested);
    /// Runs every distinct order once, up to mostOrders.
    Exploration explore(const Progress& progress);

private:
    /// Picks the next turn, given the clients that wait and the turns so far. Nothing ends the heat.
    using Choose = std::function<std::optional<Turn>(const std::vector<int>& waiting, const Order& taken)>;
    enum class Detail { TurnsOnly, KeySummaries };

    PlayedOrder run(const Choose& choose, Detail detail);
    std::vector<Turn> options(const std::vector<int>& waiting, const Order& taken) const;

    RaceSetup m_raceSetup;
    ScratchServer m_scratch;
    Snapshot m_start;
    std::optional<Settings> m_settings;
};

/// `A`, `B`…
inline QString letterOf(int client)
{
    return QChar(u'A' + client);
}

} // namespace lab::racing
