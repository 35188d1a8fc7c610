#pragma once

#include "models/teaching/races/OwnRace.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/ScriptEditor.h"

#include <QTimer>

namespace lab::racing {

/// The card in which a learner types a race: its set-up, each client's commands, and the goal.
class OwnRaceCard : public Card {
    Q_OBJECT

public:
    OwnRaceCard();

    OwnRace race() const;
    /// Fills the fields without emitting edited().
    void setRace(const OwnRace& race);
    /// Returns what is typed in each field.
    QStringList texts() const;
    /// Fills the fields without emitting edited(). It ignores a list of another length.
    void setTexts(const QStringList& texts);

signals:
    /// Emitted when the typing has paused, or another hazard (none, a crash or an expiry) is chosen.
    void edited();

private:
    ScriptEditor* addEditor(const char* name, const QString& label, const QString& example, int lines);

    QTimer m_typingTimer;
    ScriptEditor* m_setup;
    std::array<ScriptEditor*, 3> m_lanes;
    ScriptEditor* m_goal;
    SegmentedControl* m_hazard;
};

} // namespace lab::racing
