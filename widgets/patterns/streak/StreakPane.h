#pragma once

#include "models/patterns/streak/RunsModel.h"
#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/streak/HeatMap.h"
#include "widgets/patterns/streak/WalkCard.h"
#include "widgets/views/Table.h"

namespace lab::streak {

/// The pane of the streak pattern: one user's year as a heat map, above the BITPOS walk that finds the longest run.
class StreakPane : public Pane {
    Q_OBJECT

public:
    StreakPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_user.name(), QDate(m_days.year(), 1, 1)}; }

protected:
    ReadStatus present() override;
    bool reveal(const Command& write) override;

private:
    void buildPicture();
    void switchToYear(int year);
    void describeDay();

    NameSelector m_user{subscription(), tr("User")};
    DaysModel m_days{subscription()};
    RunsModel m_runs;
    std::optional<QDate> m_wantedDay;

    FigureTile* m_longest = addFigure("longest", tr("Longest run"));
    FigureTile* m_current = addFigure("current", tr("Current run"));
    FigureTile* m_hops = addFigure("hops", tr("Hops to find it"));
    Card* m_yearCard = new Card(tr("Year"));
    HeatMap* m_heatMap = new HeatMap(m_days);
    WalkCard* m_walk = new WalkCard(subscription(), m_days);
    Table* m_runsTable = new Table(tr("Longest runs"));
};

} // namespace lab::streak
