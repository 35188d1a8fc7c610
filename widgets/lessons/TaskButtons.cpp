#include "widgets/lessons/TaskButtons.h"

#include "models/programs/launch/Languages.h"
#include "models/teaching/lessons/ProgramSource.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/shell/ServerView.h"
#include "widgets/tools/races/RaceOrigin.h"

#include <QFileInfo>

namespace lab {

TaskButtons::TaskButtons(LessonRun& run, ProgramCheck& check, ServerView& serverView) : m_run(run), m_check(check)
{
    setLayout(columnOf({m_openRace, m_openOrder, m_status, rowOf({m_choose, {m_start, 1}}, 4)}, 6));
    for (QPushButton* button : {m_openRace, m_openOrder, m_choose, m_start})
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_choose, &QPushButton::clicked, this, &TaskButtons::chooseProgram);
    connect(m_start, &QPushButton::clicked, this, &TaskButtons::checkOrStop);
    connect(m_openRace, &QPushButton::clicked, this, [this, &serverView] {
        if (const std::optional<racing::SavedRace>& race = m_run.step().race)
            serverView.openRace(*race);
    });
    connect(m_openOrder, &QPushButton::clicked, this, [this, &serverView] {
        const std::optional<ProgramCheck::Result>& result = m_check.result();
        if (!result || !result->verdict.failing)
            return;
        racing::RaceOrigin origin;
        if (result->wasConfined) {
            origin.story = tr("This is your program. Each run reads %1 anew, and confines it as the check does.")
                               .arg(QFileInfo(m_check.path()).fileName());
            origin.readSource = [path = m_check.path()] { return readProgram(path); };
        }
        serverView.openRace(result->verdict.failing->race, result->verdict.failing->played, origin);
    });
}

void TaskButtons::chooseProgram()
{
    askFileToOpen(this, tr("Choose your program"), tr("Programs (%1)").arg(programs::knownFilePatterns().join(u' ')),
                  [this](const QString& path) { m_check.choose(path); });
}

void TaskButtons::checkOrStop()
{
    if (m_check.isRunning()) {
        m_check.stop();
    } else if (m_check.needsHostNetwork()) {
        confirm(this, tr("Check it on this computer's network?"),
                tr("Your program runs many times. A fixed 127.0.0.1:6379 in it then reaches your real Redis, if you "
                   "have one, and not the lab. It must connect to REDIS_URL."),
                tr("Check it"), [this] { m_check.start(programs::Network::Host); });
    } else {
        m_check.start();
    }
}

void TaskButtons::present()
{
    const LessonStep& step = m_run.step();
    const bool hasFile = !m_check.path().isEmpty();
    setVisible(m_run.hasRunAll() && (step.race || step.asksForProgram()));
    m_openRace->setVisible(step.race.has_value());
    m_openOrder->setVisible(m_check.result() && m_check.result()->verdict.failing);
    m_status->setVisible(hasFile);
    const QString file = QFileInfo(m_check.path()).fileName();
    const QString running = m_check.orders() == 0
                                ? tr("Checking %1…").arg(file)
                                : tr("Checking %1… Orders tried: %2").arg(file, grouped(m_check.orders()));
    m_status->setText(m_check.isRunning() ? running : tr("Your program is %1").arg(file));
    m_choose->setVisible(step.asksForProgram());
    m_choose->setText(hasFile ? tr("Choose another…") : tr("Choose your program…"));
    m_choose->setDefault(!hasFile);
    m_start->setVisible(hasFile);
    const QString verb = m_check.needsHostNetwork() ? tr("Check it anyway…") : tr("Check it");
    m_start->setText(m_check.isRunning() ? tr("Stop") : verb);
    m_start->setDefault(hasFile && !m_check.isRunning() && !m_run.attempt().steps[m_run.attempt().step].solved);
}

} // namespace lab
