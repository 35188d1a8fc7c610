#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/controls/Card.h"

namespace lab::racing {

/// The card below the lanes: how many orders go wrong, their grid, and what they cover.
class OrdersCard : public Card {
    Q_OBJECT

public:
    /// `buttons` go beside the tally.
    OrdersCard(RaceModel& race, QLayout* buttons);

private:
    void present();
    QString tally() const;

    const RaceModel& m_race;
    Label* m_tally = new Label({}, TextRole::Strong);
    Label* m_coverage = new Label({}, TextRole::Small, Tone::Muted);
};

} // namespace lab::racing
