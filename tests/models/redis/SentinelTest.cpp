#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/server/OpenServer.h"
#include "tests/support/Daemon.h"
#include "tests/support/Resharder.h"
#include "tests/support/SentinelSet.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QTest>

#include <list>

namespace lab::test {

class SentinelTest : public QObject {
    Q_OBJECT

private slots:
    void itFollowsAMasterThatDies()
    {
        SentinelSet set;
        Endpoint wrong = set.endpoint;
        wrong.master = "mian";
        VERIFY_CONTAINS(failureOf([&] { Client(wrong).call("PING"); }),
                        "knows no master of that name, only these: main");
        wrong.sentinels = {{"127.0.0.1", set.master.endpoint().port}};
        VERIFY_CONTAINS(failureOf([&] { Client(wrong).call("PING"); }), "is a Redis server, not a Sentinel");

        set.endpoint.sentinels.prepend({"127.0.0.1", freePort()});
        Client client(set.endpoint);
        client.call("SET", "a", 1);
        QCOMPARE(client.call("WAIT", 1, 5000).toInteger(), 1);
        OpenServer server({.endpoint = set.endpoint}, defaultSettings());
        server.start();
        QTRY_COMPARE(server.topology().master.port, set.master.endpoint().port);

        set.master.stop();
        QTRY_COMPARE_WITH_TIMEOUT(server.topology().master.port, set.replica.endpoint().port, 60'000);
        QTRY_COMPARE(server.state(), OpenServer::State::Online);
        QTRY_COMPARE(failureOf([&] { client.call("SET", "b", 2); }), "");
        QCOMPARE(flattened(SentinelSet::direct(set.replica).call("MGET", "a", "b")), "1 2");
    }

    void itLeavesAMasterThatWasReplacedAlive()
    {
        SentinelSet set;
        Client client(set.endpoint);
        client.call("SET", "a", "old");
        OpenServer server({.endpoint = set.endpoint}, defaultSettings());
        server.start();
        QTRY_COMPARE(server.state(), OpenServer::State::Online);

        const auto failsOver = [&] {
            return failureOf([&] { onNode(set.sentinels.front().endpoint(), Command("SENTINEL", "FAILOVER", "main")); })
                .isEmpty();
        };
        QVERIFY(QTest::qWaitFor(failsOver, 30'000));
        QTRY_COMPARE_WITH_TIMEOUT(server.topology().master.port, set.replica.endpoint().port, 30'000);
        client.call("SET", "a", "new");
        QCOMPARE(SentinelSet::direct(set.replica).call("GET", "a").toBytes(), "new");

        set.sentinels.clear(); // the master works without them
        QCOMPARE(client.call("GET", "a").toBytes(), "new");
    }
};

LAB_SUITE(SentinelTest)

} // namespace lab::test

#include "SentinelTest.moc"
