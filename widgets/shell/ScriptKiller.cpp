#include "widgets/shell/ScriptKiller.h"

#include "models/redis/Bytes.h"
#include "models/teaching/Expectation.h"
#include "widgets/shell/CommandLine.h"

namespace lab {
namespace {

bool answersBusy(Connection& connection)
{
    return connection.exchange({Command("PING")}, Connection::Patience::Endless).front().isError("BUSY ");
}

bool killScriptOn(Connection& connection)
{
    const Reply pong = connection.exchange({Command("PING")}).front();
    if (!pong.isError("BUSY "))
        return false;
    const Reply killed =
        connection.exchange({Command(pong.toBytes().contains("FUNCTION KILL") ? "FUNCTION" : "SCRIPT", "KILL")})
            .front();
    if (killed.isError() && !killed.isError("NOTBUSY"))
        throw Failure(Failure::Kind::Server, Tr::tr("The script was not killed: %1").arg(toText(killed.toBytes())));
    return false;
}

} // namespace

ScriptKiller::ScriptKiller(Server& server, const CommandLine& commandLine) : Notice(Closing::ByItself), m_server(server)
{
    constexpr int pauseMs = 1000;
    setObjectName("busy");
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, [this] { askMasters(answersBusy); });
    connect(&server, &Server::stateChanged, this, [this] { lookIfBusy(m_server.problem()); });
    connect(&commandLine, &CommandLine::ended, this, [this](const Given& given) {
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
    if (!m_server.isConfined() && !m_pause.isActive()) // a lesson restarts a sandbox that is stuck
        m_pause.start();
}

void ScriptKiller::askMasters(bool (*work)(Connection&))
{
    const Endpoint home = m_server.endpoint();
    std::vector<Endpoint> masters;
    for (const Address& master : m_server.topology().slotMap.masters())
        masters.push_back(home.at(master));
    if (masters.size() <= 1)
        masters = {home};
    if (!m_worker)
        m_worker = std::make_unique<Worker>(home, Client::Access::ReadOnly);
    const Job* job = m_worker->submit([masters, work](Client& client, const Progress&) {
        return std::any_of(masters.begin(), masters.end(), [&](const Endpoint& master) {
            Connection connection(master);
            connection.setCancellation(client.cancellation());
            try {
                connection.open();
            } catch (const Failure& failure) {
                if (masters.size() == 1 || !failure.lostConnection())
                    throw;
                return false; // a node that is down must not hide one that is busy
            }
            return work(connection);
        });
    });
    connect(job, &Job::finished, this, [this, work](const Outcome& outcome) {
        const bool isBusy = !outcome.failure && std::any_cast<bool>(outcome.value);
        if (outcome.failure && work == killScriptOn)
            m_server.report(*outcome.failure);
        if (isBusy || work == killScriptOn)
            lookSoon();
        if (isBusy)
            say(tr("A script is keeping the server from answering any of its clients."), Tone::Danger,
                {tr("Kill the script"), [this] { askMasters(killScriptOn); }});
        else
            say({});
    });
}

} // namespace lab
