#include "models/server/BusyScripts.h"

#include "models/base/Bytes.h"

namespace lab {
namespace {

bool answersBusy(Connection& connection)
{
    return connection.exchange({Command("PING")}, Connection::SilenceLimit::Endless).front().isError("BUSY ");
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

Job* BusyScripts::checkWhetherBusy()
{
    return askMasters(answersBusy);
}

Job* BusyScripts::kill()
{
    return askMasters(killScriptOn);
}

Job* BusyScripts::askMasters(bool (*work)(Connection&))
{
    // A busy server refuses SELECT, and does not say who it is. The watcher has checked those that are not down.
    Endpoint home = m_server.endpoint().usedFor("scripts");
    home.database = 0;
    home.nodeIds.clear();
    std::vector<Endpoint> masters;
    for (const Address& master : m_server.topology().slotMap.masters()) {
        if (!m_server.topology().down.contains(master))
            masters.push_back(home.at(master));
    }
    if (masters.size() <= 1)
        masters = {home};
    if (!m_worker)
        m_worker = std::make_unique<Worker>(home, Client::Access::ReadOnly);
    return m_worker->submit([masters, work](Client& client, const Progress&) {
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
}

} // namespace lab
