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

    QSize sizeHint() const override { return {0, m_wantedHeight}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { place(); }

private:
    struct Foot {
        ScriptEditor* output = nullptr;
        Label* ending = nullptr;
    };

    void present();
    void place();
    /// Asks for the height that the outputs need, as far as the lanes can spare it.
    void askForRoom();
    int endingHeight() const { return m_feet.front().ending->sizeHint().height() + 2; }

    const RaceModel& m_race;
    const LanesView& m_lanes;
    std::array<Foot, ProgramRace::mostPrograms> m_feet;
    int m_wantedHeight = 0;
    bool m_isWide = false; ///< Whether the outputs also take the room below the keys.
};

} // namespace lab::racing
