#pragma once

#include "models/teaching/orders/Hazard.h"

namespace lab::racing {

/// A race that a learner has typed. The setup, the lanes and the goal are all lines of a script.
struct OwnRace {
    QByteArrayList setup;
    /// Each client's lines. After a line with ` => `, the client goes on only if that is what it got.
    std::array<QByteArrayList, 3> lanes;
    QByteArrayList goal;
    Hazard hazard = Hazard::None;

    /// Parses the lines, and refuses a mistake with its part and line number.
    RaceSetup raceSetup() const;
    bool operator==(const OwnRace&) const = default;
};

} // namespace lab::racing
