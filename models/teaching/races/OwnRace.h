#pragma once

#include "models/patternkit/descriptor/Race.h"

namespace lab::racing {

/// A race that a learner has typed. All are lines of a script.
struct OwnRace {
    QByteArrayList setup;
    /// After a line with ` => `, its client goes on only if that is what it got.
    std::array<QByteArrayList, 3> lanes;
    QByteArrayList goal;
    std::optional<Turn::Kind> hazard;

    /// Refuses a mistake, naming its place.
    RaceSetup raceSetup() const;
};

} // namespace lab::racing
