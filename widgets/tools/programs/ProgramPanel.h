#pragma once

#include "models/programs/launch/Launch.h"
#include "models/server/OpenServer.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"

class QStackedWidget;

namespace lab::programs {

class RunView;

/// The "Program" card beside the picture, in which the user runs a program or opens a port for one. Where no program
/// may reach the server, it only says why.
class ProgramPanel : public Card {
    Q_OBJECT

public:
    enum class Tab { Run, Port };

    /// The form starts with `launch`, which is not run.
    ProgramPanel(OpenServer& server, const Launch& launch);

    RunView& runView() const { return *m_runView; }
    void setTab(Tab tab);

signals:
    void dismissed();

private:
    RunView* m_runView;
    SegmentedControl* m_tabs =
        new SegmentedControl("programTab", tr("Who starts the program"), {tr("Start it here"), tr("Connect by port")});
    QStackedWidget* m_stack;
};

} // namespace lab::programs
