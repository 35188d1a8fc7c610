#pragma once

#include "models/patterns/locks/Trials.h"
#include "widgets/controls/Card.h"

#include <QPushButton>

namespace lab::locks {

/// A button for each promise and limit, and how the last trial went.
class TrialsCard : public Card {
    Q_OBJECT

public:
    TrialsCard();

    /// In the order of Trial.
    static QStringList titles();

    /// Nothing can be tried while there is an `obstacle`, which is shown.
    void setObstacle(const QString& obstacle);
    void begin();
    /// Nothing if it failed or was cancelled.
    void end(Trial trial, const std::optional<TrialResult>& verdict);
    /// For when the verdicts no longer hold.
    void forget();

signals:
    void chosen(lab::locks::Trial trial);

private:
    void enableButtons();

    QList<QPushButton*> m_buttons; ///< by Trial
    Label* m_story = new Label({}, TextRole::Small, Tone::Muted);
    QString m_obstacle;
    bool m_isRunning = false;
};

} // namespace lab::locks
