#pragma once

#include "models/programs/launch/Launch.h"
#include "models/teaching/orders/Hazard.h"

namespace lab::racing {

/// A race between a user's programs. The set-up and the goal are lines of a script; see also ProgramGoal.
struct ProgramRace {
    static constexpr size_t mostPrograms = 3;
    static constexpr qint64 usualTimeout = 20;

    QByteArrayList setup;
    std::vector<programs::Launch> programs; ///< The clients. A single one is just run and judged.
    QByteArrayList goal;
    Hazard hazard = Hazard::None;
    bool triesAll = false;         ///< Whether each order is run, and not just one of each class of equivalent ones.
    qint64 timeout = usualTimeout; ///< The seconds after which an order is stopped.

    /// Refuses a mistake in the lines, with its part and line number. It starts no program.
    void check() const;
    bool operator==(const ProgramRace&) const = default;
};

} // namespace lab::racing
