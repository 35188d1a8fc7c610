#include "widgets/tools/commandline/ScriptKiller.h"

#include "models/teaching/goals/Expectation.h"
#include "widgets/tools/commandline/CommandLine.h"

namespace lab {

ScriptKiller::ScriptKiller(OpenServer& server, const CommandLine& commandLine)
    : Notice(Closing::ByItself), m_server(server)
{
    constexpr int pauseMs = 1000;
    setObjectName("busy");
    m_pollTimer.setSingleShot(true);
    m_pollTimer.setInterval(pauseMs);
    connect(&m_pollTimer, &QTimer::timeout, this, &ScriptKiller::checkWhetherBusy);
    connect(&server, &OpenServer::stateChanged, this, [this] { lookIfBusy(m_server.problem()); });
    connect(&commandLine, &CommandLine::ended, this, [this](const StepOutcome& given) {
        if (const Failure* failure = given.failure())
            lookIfBusy(failure->message());
    });
    lookIfBusy(server.problem());
}

void ScriptKiller::lookIfBusy(const QString& message)
{
    if (message.contains("BUSY "))
        lookSoon();
}

void ScriptKiller::lookSoon()
{
    if (!m_server.isConfined() && !m_pollTimer.isActive()) // A lesson restarts a sandbox that is stuck.
        m_pollTimer.start();
}

void ScriptKiller::checkWhetherBusy()
{
    connect(m_scripts.checkWhetherBusy(), &Job::finished, this, [this](const Outcome& outcome) {
        if (outcome.failure || !std::any_cast<bool>(outcome.value)) {
            say({});
            return;
        }
        say(tr("A script is keeping the server from answering any of its clients."), Tone::Danger,
            {tr("Kill the script"), [this] { kill(); }});
        lookSoon();
    });
}

void ScriptKiller::kill()
{
    connect(m_scripts.kill(), &Job::finished, this, [this](const Outcome& outcome) {
        if (outcome.failure)
            m_server.report(*outcome.failure);
        lookSoon();
    });
}

} // namespace lab
