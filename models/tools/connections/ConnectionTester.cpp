#include "models/tools/connections/ConnectionTester.h"

#include "models/base/Tr.h"

#include <QElapsedTimer>

namespace lab {

namespace {

QString describeServer(Client& client)
{
    const Greeting& greeting = client.greeting();
    if (client.isCluster())
        return Tr::tr("%1, a cluster of %2 masters").arg(greeting.productName(), grouped(std::ssize(client.masters())));
    if (!client.endpoint().sentinels.isEmpty())
        return Tr::tr("%1, the master that the Sentinels name").arg(greeting.productName());
    return greeting.isReplica ? Tr::tr("%1, a replica").arg(greeting.productName()) : greeting.productName();
}

/// Returns the first thing that keeps the panes from showing data, or an empty string.
QString obstacleToReading(Client& client)
{
    try {
        if (client.isCluster())
            client.tryPipeline({Command("DBSIZE")}); // It goes to every master.
        if (client.greeting().answersHello)
            client.call("SCAN", 0, "COUNT", 1);
        return client.features().describeMissing();
    } catch (const Failure& failure) {
        return failure.message();
    }
}

ConnectionReport examine(Client& client)
{
    if (client.greeting().mode == Greeting::Mode::Sentinel)
        refuse(Tr::tr("%1 is a Sentinel, which holds no data. Choose \"Sentinel\", and name its master.")
                   .arg(client.endpoint().address()));
    const QString server = describeServer(client);
    QElapsedTimer roundTrip;
    roundTrip.start();
    client.tryPipeline({Command("PING")});
    const double milliseconds = static_cast<double>(roundTrip.nsecsElapsed()) / 1e6;
    return {Tr::tr("Connected to %1. A round trip took %2 ms.").arg(server, QLocale().toString(milliseconds, 'f', 1)),
            obstacleToReading(client)};
}

} // namespace

Job* ConnectionTester::test(const Endpoint& endpoint)
{
    m_worker = std::make_unique<Worker>(endpoint.usedFor("test"), Client::Access::ReadOnly);
    return m_worker->submit([](Client& client, const Progress&) { return examine(client); });
}

} // namespace lab
