#pragma once

#include "models/patternkit/descriptor/Race.h"
#include "models/programs/launch/Launch.h"

namespace lab::racing {

/// One turn of a race, with what it did on the server.
struct PlayedTurn {
    Turn turn;
    std::vector<TraceEntry> sent; ///< The commands sent or, for a crash, the command that was not sent.
    QString problem;              ///< Why the client ended here, if it failed.
    QString keySummary;           ///< What the keys held after the turn.
    QString note;                 ///< What happened just before the turn, such as time that passed for a program.
};

/// One order of turns, as it went on the server.
struct PlayedOrder {
    QString before; ///< What the keys held at the start.
    std::vector<PlayedTurn> turns;
    RaceResult result;
    std::vector<programs::ProgramEnd> programs; ///< How each client ended, in a race of programs.

    Order order() const
    {
        Order all;
        for (const PlayedTurn& taken : turns)
            all.push_back(taken.turn);
        return all;
    }
};

/// The result of trying the orders of a race's turns.
struct Exploration {
    static constexpr size_t mostOrders = 3000;

    struct TriedOrder {
        Order order;
        bool kept = true; ///< Whether the race's promise held.
    };

    std::vector<TriedOrder> orders;
    bool complete = true;               ///< False if there may be orders that were not tried.
    std::optional<PlayedOrder> example; ///< The first order that broke the race's promise.
    QString reason;                     ///< Why a race of programs is not complete.
    QString coverage;                   ///< What the orders of a race of programs stand for.

    qint64 violations() const
    {
        return std::count_if(orders.begin(), orders.end(), [](const TriedOrder& tried) { return !tried.kept; });
    }
};

/// Returns the letter that names a client: `A` for 0, `B` for 1, and so on.
inline QString letterOf(int client)
{
    return QChar(u'A' + client);
}

} // namespace lab::racing
