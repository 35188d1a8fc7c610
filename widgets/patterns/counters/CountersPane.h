#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/counters/TilesView.h"
#include "widgets/views/Chart.h"

#include <QCheckBox>

namespace lab::counters {

/// Shows the counters as tiles, and charts the selected one's saves with what a crash would lose.
class CountersPane : public Pane {
    Q_OBJECT

public:
    CountersPane(OpenServer& server, const Pattern& pattern);

protected:
    ReadStatus present() override;
    void revealName(const QByteArray& name) override { choose(name); }
    void playIntroduction() override;

private:
    void buildSaves();
    void choose(const QByteArray& name);
    Job* save(Origin origin);
    void saveOnTimer();
    /// Simulates a crash of Redis by deleting the pattern's keys, and offers to restore the last save.
    void crash();
    void restore();
    void race();
    void promptToAdd();
    /// Returns the sum of the absolute differences between the counters and their last saved values.
    double unsaved() const;

    CountersModel m_counters{subscription()};
    QByteArray m_name; ///< The name of the selected counter.
    QTimer m_saveTimer;
    QPointer<Job> m_saving;

    FigureTile* m_count = addFigure("counters", tr("Counters"));
    FigureTile* m_atRisk =
        addFigure("unsaved", server().isSandbox() ? tr("A simulated crash loses") : tr("Not in this app's last save"));
    QPushButton* m_addButton = writingButton("add", {tr("Add…"), [this] { promptToAdd(); }}, "plus");
    TilesView* m_tiles = new TilesView(m_counters);
    Card* m_savesCard = new Card(tr("Saves"));
    QCheckBox* m_onTimer = withName("timer", new QCheckBox(tr("Every 5 s")));
    Chart* m_chart = nullptr;
};

} // namespace lab::counters
