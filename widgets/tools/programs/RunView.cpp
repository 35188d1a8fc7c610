#include "widgets/tools/programs/RunView.h"

#include "models/redis/protocol/Secrets.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/ScriptEditor.h"
#include "widgets/tools/programs/CodeBox.h"
#include "widgets/tools/programs/LaunchForm.h"

#include <QScrollBar>
#include <QShortcut>

namespace lab::programs {

using RunnerState = ProgramRunner::State;

RunView::RunView(OpenServer& server, const Launch& launch)
    : m_runner(server), m_form(new LaunchForm), m_nextStep(withName("nextStep", new CodeBox(Tone::Accent))),
      m_remarks(columnOf({})), m_output(new ScriptEditor("programOutput", tr("The program's output"), 4))
{
    m_form->setLaunch(launch);
    m_step->setToolTip(tr("Send one command at a time (F10)"));
    m_race->setToolTip(tr("Open two copies of this program in the race lab"));
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLayout(columnOf({m_form,
                        rowOf({m_run, m_step, m_stop, spareRoom, m_race}, 6),
                        m_nextStep,
                        m_ending,
                        m_useHostNetwork,
                        {m_output, 1},
                        m_remarks}));
    setFocusProxy(m_form);

    connect(m_run, &QPushButton::clicked, this, &RunView::runOn);
    connect(m_step, &QPushButton::clicked, this, &RunView::step);
    new QShortcut(Qt::Key_F10, this, m_step, &QPushButton::click);
    connect(m_stop, &QPushButton::clicked, this, &RunView::stop);
    connect(m_race, &QPushButton::clicked, this, [this] { emit raceRequested(m_form->launch()); });
    connect(m_useHostNetwork, &QPushButton::clicked, this, &RunView::startOnHostNetwork);
    connect(m_form, &LaunchForm::submitted, m_run, &QPushButton::click);
    connect(m_form, &LaunchForm::changed, this, &RunView::presentButtons);
    connect(m_form, &LaunchForm::refused, this, [this](const QString& reason) {
        m_ending->say(reason, Tone::Danger);
        m_useHostNetwork->hide();
    });
    connect(&m_runner, &ProgramRunner::changed, this, &RunView::present);
    connect(&m_runner, &ProgramRunner::printed, this, &RunView::presentOutput);
    present();
}

const Launch& RunView::launch() const
{
    return m_form->launch();
}

void RunView::run(const Launch& launch)
{
    m_form->setLaunch(launch);
    start(RunnerState::Running);
}

void RunView::start(RunnerState state)
{
    m_startedAs = state;
    emit advanced();
    m_runner.start(launch(), state);
}

void RunView::runOn()
{
    if (m_runner.state() == RunnerState::Idle) {
        start(RunnerState::Running);
        return;
    }
    emit advanced();
    m_runner.resume();
}

void RunView::step()
{
    if (m_runner.state() == RunnerState::Idle) {
        start(RunnerState::Stepping);
        return;
    }
    emit advanced();
    m_runner.step();
}

void RunView::startOnHostNetwork()
{
    Launch onHost = launch();
    onHost.network = Network::Host;
    m_form->setLaunch(onHost);
    start(m_startedAs);
}

void RunView::present()
{
    const std::optional<RunResult>& result = m_runner.result();
    const std::optional<Failure>& failure = m_runner.failure();
    const bool lacksIsolation = failure && failure->kind() == Failure::Kind::NoIsolation;
    if (failure)
        m_ending->say(failure->message(), lacksIsolation ? Tone::Warning : Tone::Danger);
    else if (result && result->status)
        m_ending->say(result->summary(), result->succeeded() ? Tone::Normal : Tone::Danger);
    else if (result)
        m_ending->say(result->summary());
    else
        m_ending->say(m_runner.state() == RunnerState::Running ? tr("It is running…") : QString());
    m_useHostNetwork->setVisible(lacksIsolation);
    m_output->setPlaceholderText(result ? tr("It printed nothing.") : tr("What your program prints will show here."));
    presentButtons();
    presentNextStep();
    presentRemarks();
}

void RunView::presentButtons()
{
    const bool isIdle = m_runner.state() == RunnerState::Idle;
    const bool hasCommand = !launch().command.trimmed().isEmpty();
    const bool mayAdvance = isIdle ? hasCommand : m_runner.state() == RunnerState::Stepping;
    m_run->setEnabled(mayAdvance);
    m_step->setEnabled(mayAdvance);
    m_stop->setVisible(!isIdle);
    m_race->setVisible(isIdle);
    m_race->setEnabled(hasCommand);
}

void RunView::presentNextStep()
{
    constexpr size_t mostCommands = 12;
    const Commands& step = m_runner.nextStep();
    QStringList lines;
    for (size_t index = 0; index < std::min(step.size(), mostCommands); ++index)
        lines << withoutSecrets(step[index]).toShortLine();
    if (step.size() > mostCommands)
        lines << counted(std::ssize(step) - lines.size(), tr("… and %1 more command"), tr("… and %1 more commands"));
    if (step.empty())
        m_nextStep->present(tr("Next command"), tr("Waiting for the program…"));
    else
        m_nextStep->present(step.size() > 1 ? tr("Press \"Step\" to send these") : tr("Press \"Step\" to send this"),
                            lines.join(u'\n'));
    m_nextStep->setVisible(m_runner.state() == RunnerState::Stepping);
}

void RunView::presentRemarks()
{
    while (m_remarks->count() > 0)
        delete m_remarks->itemAt(0)->widget();
    const std::optional<RunResult>& result = m_runner.result();
    if (!result || result->remarks.empty())
        return;
    m_remarks->addWidget(new Label(tr("A reviewer would say"), TextRole::Caption, Tone::Muted));
    for (const Remark& remark : result->remarks) {
        auto* text = withName("remark", new Label(remark.text, TextRole::Small));
        text->setWordWrap(true);
        QPushButton* link =
            textButton("remarkLink", remark.link.startsWith("race:") ? tr("See the race") : tr("Open the lesson"));
        connect(link, &QPushButton::clicked, this, [this, target = remark.link] { emit linkChosen(target); });
        m_remarks->addWidget(widgetWith(columnOf({text, link}, 4)));
    }
}

void RunView::presentOutput(const QString& output)
{
    QScrollBar* bar = m_output->verticalScrollBar();
    const int position = bar->value();
    const bool follows = position == bar->maximum();
    m_output->setPlainText(output);
    if (follows)
        m_output->moveCursor(QTextCursor::End);
    bar->setValue(follows ? bar->maximum() : position);
}

} // namespace lab::programs
