#pragma once

#include "models/programs/launch/Launch.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"

namespace lab::programs {

/// The fields that say which program to start, in which folder and on which network.
class LaunchForm : public QWidget {
    Q_OBJECT

public:
    LaunchForm();

    const Launch& launch() const { return m_launch; }
    void setLaunch(const Launch& launch);

signals:
    void changed();
    /// Emitted when the user presses Enter in the command line.
    void submitted();
    /// Emitted when the chosen file is not one that the lab can start.
    void refused(const QString& reason);

private:
    void chooseFile();
    void takeTypedCommand(const QString& text);
    void present();

    Launch m_launch;
    QLineEdit* m_command = inputField("programCommand", tr("Command line"));
    Label* m_folder = withName("programFolder", new Label({}, TextRole::Small, Tone::Muted));
    QPushButton* m_leaveFolder = iconButton("leaveProgramFolder", "close", tr("Start in the current folder"));
    SegmentedControl* m_network =
        new SegmentedControl("programNetwork", tr("The program's network"), {tr("Its own"), tr("This computer's")});
    Label* m_networkNote = new Label({}, TextRole::Small);
};

} // namespace lab::programs
