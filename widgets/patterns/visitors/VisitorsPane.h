#pragma once

#include "models/patterns/visitors/Trend.h"
#include "models/patterns/visitors/WhoModel.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/visitors/CrowdSlider.h"
#include "widgets/patterns/visitors/StoresView.h"
#include "widgets/views/Chart.h"
#include "widgets/views/Table.h"

namespace lab::visitors {

/// The pane of the visitors pattern: what each way to store a day's visitors costs, above a chart of their trend.
class VisitorsPane : public Pane {
    Q_OBJECT

public:
    VisitorsPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {{}, m_trend.chosen}; }

protected:
    ReadStatus present() override;
    bool reveal(const Command& write) override;

private:
    void buildControls();
    void buildPicture();
    void buildWho();
    /// Selects a day, or the latest one if `day` is invalid.
    void chooseDay(QDate day);
    void showStores();
    /// Returns the number of days that are counted together.
    int span() const { return spans.at(static_cast<size_t>(m_span->choice())); }
    QString mergingAdvice() const;
    Job* visit(const QByteArray& user, QDate day, Origin origin);

    LiveRead m_trendRead{subscription(), JobQueue::Scans, tr("Read the trend")};
    Trend m_trend;
    QDate m_chosenDay;                ///< The day that the user chose, or an invalid date for the latest one.
    std::optional<int> m_wantedCrowd; ///< The slider position to apply once the trend has been read.
    StoresModel m_stores{subscription()};
    WhoModel m_who{subscription()};

    std::array<FigureTile*, spans.size()> m_figures{
        addFigure("day", tr("That day")), addFigure("week", tr("In 7 days")), addFigure("month", tr("In 30 days"))};
    QPushButton* m_dayButton = textButton("date", {});
    SegmentedControl* m_span =
        new SegmentedControl("span", tr("How many days to count"), {tr("Day"), tr("Week"), tr("Month")});
    Card* m_storesCard = new Card(tr("Memory"));
    CrowdSlider* m_crowd = new CrowdSlider(server());
    Label* m_advice = withName("advice", new Label({}, TextRole::MonoSmall, Tone::Muted));
    Chart* m_chart = nullptr;
    Table* m_whoTable = new Table(tr("Visitors"));
    Card* m_whoCard = cardWith(m_whoTable, tr("Who"));
};

} // namespace lab::visitors
