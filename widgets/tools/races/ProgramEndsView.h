#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/controls/Label.h"
#include "widgets/controls/ScriptEditor.h"

namespace lab::racing {

class LanesView;

/// Shows at the foot of each lane what its program printed, and how it ended. It is hidden for other races.
class ProgramEndsView : public QWidget {
    Q_OBJECT

public:
    ProgramEndsView(const RaceModel& race, const LanesView& lanes);

private:
    struct Foot {
        ScriptEditor* output = nullptr;
        Label* ending = nullptr;
    };

    void present();
    void place();

    const RaceModel& m_race;
    const LanesView& m_lanes;
    std::array<Foot, ProgramRace::mostPrograms> m_feet;
};

} // namespace lab::racing
