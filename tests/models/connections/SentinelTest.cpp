#include "models/patterns/Patterns.h"
#include "models/server/Server.h"
#include "tests/support/Daemon.h"
#include "tests/support/Resharder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QTest>
#include <list>

namespace lab::test {

class SentinelTest : public QObject {
    Q_OBJECT

    /// A master with a password, its replica, and three Sentinels with none.
    struct Set {
        TcpServer master{"port %1\nrequirepass pw\nmasterauth pw\nrepl-diskless-sync-delay 0"};
        TcpServer replica{"port %1\nrequirepass pw\nmasterauth pw\nreplicaof 127.0.0.1 "
                          + QString::number(master.endpoint().port)};
        std::list<TcpServer> sentinels;
        Endpoint endpoint{.password = "pw", .database = 3, .master = "main"};

        Set()
        {
            const auto holds = [](const std::function<bool()>& condition) {
                return QTest::qWaitFor(condition, 30'000);
            };
            const bool isLinked = holds([this] { return direct(replica).call("ROLE")[3].toBytes() == "connected"; });
            for (int count = 0; count < 3; ++count) {
                sentinels.emplace_back("port %1\nsentinel monitor main 127.0.0.1 "
                                           + QString::number(master.endpoint().port)
                                           + " 2\nsentinel auth-pass main pw\nsentinel down-after-milliseconds main "
                                             "2000\nsentinel failover-timeout main 4000\n",
                                       QStringList{"--sentinel"});
                endpoint.sentinels << Address{"127.0.0.1", sentinels.back().endpoint().port};
            }
            const auto knowsAll = [](const TcpServer& sentinel) {
                return flattened(onNode(sentinel.endpoint(), Command("SENTINEL", "MASTER", "main")))
                    .contains("num-slaves 1 num-other-sentinels 2");
            };
            if (!isLinked || !holds([&] { return std::all_of(sentinels.begin(), sentinels.end(), knowsAll); }))
                refuse("the Sentinels did not find each other");
        }

        static Client direct(const TcpServer& server)
        {
            return Client({.host = "127.0.0.1", .port = server.endpoint().port, .password = "pw", .database = 3});
        }
    };

private slots:
    void itFollowsAMasterThatDies()
    {
        Set set;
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
        Server server({.endpoint = set.endpoint}, defaultSettings());
        server.start();
        QTRY_COMPARE(server.topology().master.port, set.master.endpoint().port);

        set.master.stop();
        QTRY_COMPARE_WITH_TIMEOUT(server.topology().master.port, set.replica.endpoint().port, 60'000);
        QTRY_COMPARE(server.state(), Server::State::Online);
        QTRY_COMPARE(failureOf([&] { client.call("SET", "b", 2); }), "");
        QCOMPARE(flattened(Set::direct(set.replica).call("MGET", "a", "b")), "1 2");
    }

    void itLeavesAMasterThatWasReplacedAlive()
    {
        Set set;
        Client client(set.endpoint);
        client.call("SET", "a", "old");
        Server server({.endpoint = set.endpoint}, defaultSettings());
        server.start();
        QTRY_COMPARE(server.state(), Server::State::Online);

        const auto failsOver = [&] {
            return failureOf([&] { onNode(set.sentinels.front().endpoint(), Command("SENTINEL", "FAILOVER", "main")); })
                .isEmpty();
        };
        QVERIFY(QTest::qWaitFor(failsOver, 30'000));
        QTRY_COMPARE_WITH_TIMEOUT(server.topology().master.port, set.replica.endpoint().port, 30'000);
        client.call("SET", "a", "new");
        QCOMPARE(Set::direct(set.replica).call("GET", "a").toBytes(), "new");

        set.sentinels.clear(); // the master works without them
        QCOMPARE(client.call("GET", "a").toBytes(), "new");
    }
};

LAB_SUITE(SentinelTest)

} // namespace lab::test

#include "SentinelTest.moc"
