#pragma once

#include "models/teaching/lessons/ProgramCheck.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"

namespace lab {

class ServerView;

/// The buttons below a lesson's text that open the step's race, and that choose and check the learner's program.
class TaskButtons : public QWidget {
    Q_OBJECT

public:
    TaskButtons(LessonRun& run, ProgramCheck& check, ServerView& serverView);

    void present();

private:
    void chooseProgram();
    void checkOrStop();

    LessonRun& m_run;
    ProgramCheck& m_check;

    QPushButton* m_openRace = textButton("openRace", tr("Open the race in the lab"));
    QPushButton* m_openOrder = textButton("openFailingOrder", tr("Open the failing order in the lab"));
    Label* m_status = withName("programStatus", new Label({}, TextRole::Small, Tone::Muted));
    QPushButton* m_choose = textButton("chooseHomework", {});
    QPushButton* m_start = textButton("checkHomework", {});
};

} // namespace lab
