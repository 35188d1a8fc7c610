#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/controls/Card.h"

namespace lab::racing {

/// The card below the lanes: how many orders go wrong, their grid, and what they cover.
class OrdersCard : public Card {
    Q_OBJECT

public:
    /// `buttons` go into the lower right corner, where they stay while the card grows.
    OrdersCard(RaceModel& race, QLayout* buttons);

private:
    void present();
    QString tally() const;

    const RaceModel& m_race;
    QBoxLayout* m_above = nullptr;
    QBoxLayout* m_besideButtons = nullptr;
    Label* m_tally = new Label({}, TextRole::Strong);
    Label* m_coverage = new Label({}, TextRole::Small, Tone::Muted);
};

} // namespace lab::racing
