#pragma once

#include "models/programs/window/ProgramRunner.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Notice.h"

class QBoxLayout;

namespace lab {
class ScriptEditor;
}

namespace lab::programs {

class CodeBox;
class LaunchForm;

/// Runs, steps and stops a program, and shows its output, how it ended and what a reviewer would say.
class RunView : public QWidget {
    Q_OBJECT

public:
    /// The form starts with `launch`, which is not run.
    RunView(OpenServer& server, const Launch& launch);

    const Launch& launch() const;
    /// Fills the form with `launch`, and runs it in place of any program that is under way.
    void run(const Launch& launch);
    void stop() { m_runner.stop(); }

signals:
    /// Emitted when the user lets the program start or go on, and so expects to see what it writes.
    void advanced();
    void raceRequested(const lab::programs::Launch& launch);
    /// Emitted with a Remark's link.
    void linkChosen(const QByteArray& link);

private:
    using State = ProgramRunner::State;

    void start(State state);
    void runOn();
    void step();
    void startOnHostNetwork();
    void present();
    void presentButtons();
    void presentNextStep();
    void presentRemarks();
    void presentOutput(const QString& output);

    ProgramRunner m_runner;
    State m_startedAs = State::Running;
    LaunchForm* m_form;
    QPushButton* m_run = textButton("runProgram", tr("Run"), "play");
    QPushButton* m_step = textButton("stepProgram", tr("Step"), "step");
    QPushButton* m_stop = textButton("stopProgram", tr("Stop"), "stop");
    QPushButton* m_race = textButton("raceProgram", tr("Race it"));
    CodeBox* m_nextStep;
    Notice* m_ending = withName("programEnding", new Notice(Notice::Closing::ByItself));
    QPushButton* m_useHostNetwork = textButton("useHostNetwork", tr("Run it on this computer's network"));
    QBoxLayout* m_remarks;
    ScriptEditor* m_output;
};

} // namespace lab::programs
