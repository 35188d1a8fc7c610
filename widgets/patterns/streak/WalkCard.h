#pragma once

#include "models/server/LiveRead.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/patterns/streak/WalkView.h"

#include <QTimer>

namespace lab::streak {

/// Finds the runs in a DaysModel's bitmap whenever it changes, and replays that walk hop by hop. A hop is one BITPOS.
class WalkCard : public Card {
    Q_OBJECT

public:
    WalkCard(KeySubscription& subscription, DaysModel& days);

    /// Switches to the DaysModel's user. Call it after each of that model's reads.
    void follow();
    /// Shows the hop that finds the end of this run.
    void showRun(const Run& run);

    const RunWalk& walk() const { return m_walk; }

protected:
    void hideEvent(QHideEvent* /*event*/) override { play(false); }

private:
    void take(const RunWalk& walk, bool isAnotherUser);
    void play(bool on);
    void stepTo(qint64 made);
    void explain();

    KeySubscription& m_subscription;
    DaysModel& m_days;
    LiveRead m_read{m_subscription, JobQueue::Scans, tr("Walk the runs")};
    QByteArray m_user;
    RunWalk m_walk;
    size_t m_hopsMade = 0;
    QTimer m_hopTimer;
    QPushButton* m_play = textButton("walk", tr("Walk"), "play");
    Label* m_command = withName("hop", new Label({}, TextRole::Mono));
    WalkView* m_view = new WalkView(m_days);
};

} // namespace lab::streak
