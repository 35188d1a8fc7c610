#pragma once

#include "models/patterns/locks/Trials.h"
#include "widgets/controls/Card.h"

#include <QPushButton>

namespace lab::locks {

/// Offers a button for each Trial, which tests a guarantee or a limit of Redlock, and shows the last one's result.
class TrialsCard : public Card {
    Q_OBJECT

public:
    TrialsCard();

    /// Returns the titles of the trials, in the order of Trial.
    static QStringList titles();

    /// Shows why nothing can be tried, and disables the buttons. An empty text enables them again.
    void setObstacle(const QString& obstacle);
    void begin();
    /// Shows how a trial ended. It has no result if it failed or was cancelled.
    void end(Trial trial, const std::optional<TrialResult>& result);
    /// Removes the results that are shown, for when they no longer hold.
    void forget();

signals:
    void chosen(lab::locks::Trial trial);

private:
    void enableButtons();

    QList<QPushButton*> m_buttons; ///< The buttons, in the order of Trial.
    Label* m_story = new Label({}, TextRole::Small, Tone::Muted);
    QString m_obstacle;
    bool m_isRunning = false;
};

} // namespace lab::locks
