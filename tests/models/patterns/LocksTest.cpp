#include "models/actions/Script.h"
#include "models/patterns/locks/Actions.h"
#include "models/sandbox/LockServers.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <atomic>
#include <mutex>

namespace lab::test {

class LocksTest : public QObject {
    Q_OBJECT

    /// Of the nodes that are up.
    static QString keyCounts(TestServer& server)
    {
        QString counts;
        for (const LockServers::Node& node : server.workspace().lockServers()->running(5)) {
            if (node.state == LockServers::State::Up)
                counts += Client(node.endpoint).call("DBSIZE").toBytes();
        }
        return counts;
    }

    /// Time enough for nodes on a busy computer.
    static void startNodes(TestServer& server)
    {
        server.run("layout.set name=locks.timeout value=1000\nlocks.node index=1 state=up");
    }

private slots:
    void theCurrentServerIsTheOnlyNodeAtFirst()
    {
        TestServer server;
        const QJsonObject lock = server.result("locks.acquire resource=r");
        QVERIFY(lock["acquired"].toBool() && lock["votes"] == 1 && lock["quorum"] == 1);
        QVERIFY(lock["validity"].toInt() <= 9898 && lock["validity"].toInt() > 9000);
        const QByteArray token = lock["token"].toString().toLatin1();
        QCOMPARE(server.ask("GET lock:r"), token);
        QCOMPARE(server.run("locks.acquire resource=r tries=2"),
                 "{'acquired':false,'problems':[],'quorum':1,'token':null,'validity':0,'votes':0}");
        QCOMPARE(server.run("locks.release resource=r token=other"), "{'released':0}");
        QVERIFY(!server.result("locks.extend resource=r ttl=90000 token=other")["extended"].toBool());
        QVERIFY(server.result("locks.extend resource=r ttl=90000 token=" + token)["extended"].toBool()
                && server.ask("TTL lock:r").toInt() > 80);
        QCOMPARE(server.run("locks.release resource=r token=" + token), "{'released':1}");
        VERIFY_CONTAINS(server.run("HSET lock:h f v\nlocks.acquire resource=h tries=1"), "lock:h holds a hash");
        VERIFY_CONTAINS(server.refusal("locks.acquire resource=r ttl=0"), "ttl: must be at least 1");
        QVERIFY(!server.result("locks.acquire resource=r ttl=2 tries=1")["acquired"].toBool());
    }

    void twoDownAcquireAndThreeDoNot()
    {
        TestServer server;
        startNodes(server);
        server.run("locks.node index=1 state=down\nlocks.node index=2 state=down");
        const QJsonObject lock = server.result("locks.acquire resource=r");
        QVERIFY(lock["acquired"].toBool() && lock["votes"] == 3 && lock["quorum"] == 3
                && lock["problems"].toArray().size() == 2);
        QCOMPARE(keyCounts(server) + server.ask("DBSIZE"), "1110");
        QCOMPARE(server.run("locks.release resource=r token=" + lock["token"].toString().toLatin1()), "{'released':3}");
        QVERIFY(!server.result("locks.acquire resource=r recipe=naive")["acquired"].toBool());

        server.run("locks.node index=3 state=down");
        const QJsonObject none = server.result("locks.acquire resource=r");
        QVERIFY(!none["acquired"].toBool() && none["votes"] == 2);
        QCOMPARE(keyCounts(server), "00");
        VERIFY_CONTAINS(server.refusal("locks.node index=6 state=up"), "index: must be from 1 to 5");
    }

    void aHangingNodeIsNamedAndKeepsItsKeys()
    {
        TestServer server;
        startNodes(server);
        server.run("locks.acquire resource=old ttl=60000\nlocks.node index=5 state=paused");
        const QJsonObject lock = server.result("locks.acquire resource=r");
        QVERIFY(lock["acquired"].toBool() && lock["validity"].toInt() <= 8898);
        QCOMPARE(lock["problems"], QJsonArray{"node 5: no answer within 1000 ms"});
        server.run("locks.node index=5 state=up\nlocks.node index=4 state=down\nlocks.node index=4 state=up");
        QTRY_COMPARE(keyCounts(server), "22202");
    }

    void aReleaseReachesAPausedNodeWhenItWakes()
    {
        TestServer server;
        startNodes(server);
        const QByteArray token = server.result("locks.acquire resource=r ttl=60000")["token"].toString().toLatin1();
        QCOMPARE(server.run("locks.node index=1 state=paused\nlocks.release resource=r token=" + token),
                 "{'released':4}");
        server.run("locks.node index=1 state=up");
        QTRY_COMPARE(keyCounts(server), "00000");
    }

    void aLoginIsUsedAndNeverShown()
    {
        TestServer server;
        TestServer node(TestServer::Shape::Single);
        node.other().call("CONFIG", "SET", "requirepass", "sec ret");
        const QByteArray line =
            "layout.set name=locks.servers value=\"unix://:sec ret@" + node.endpoint().socketPath.toUtf8() + "?db=2\"";
        QVERIFY(!server.run(line).contains("sec ret") && mayHoldSecret(line));
        QVERIFY(server.result("layout.set name=locks.timeout value=1000").contains("settings")
                && server.result("locks.acquire resource=r")["acquired"].toBool());
        VERIFY_CONTAINS(node.ask("INFO keyspace"), "db2:keys=1");
    }

    void namedServersAreUsedAndNeverStopped()
    {
        TestServer server;
        constexpr auto single = TestServer::Shape::Single;
        std::array nodes{TestServer(single), TestServer(single), TestServer(single)};
        server.run("layout.set name=locks.timeout value=1000\nlayout.set name=locks.servers value="
                   + QStringList{nodes[0].url(), nodes[1].url(), nodes[2].url()}.join(u',').toUtf8());
        nodes[0].ask("SET lock:r theirs");
        QCOMPARE(server.result("locks.acquire resource=r recipe=naive tries=1")["quorum"], 3);
        const QJsonObject lock = server.result("locks.acquire resource=r");
        QVERIFY(lock["votes"] == 2 && lock["quorum"] == 2);
        QCOMPARE(nodes[0].ask("GET lock:r") + nodes[2].ask("GET lock:r"), "theirs" + lock["token"].toString());
        VERIFY_CONTAINS(server.refusal("locks.node index=1 state=down"), "never stopped");
    }

    void trials_data()
    {
        QTest::addColumn<bool>("safe");
        QTest::addColumn<bool>("naive");
        QTest::newRow("oneHolder") << true << true;
        for (const char* promise : {"crash", "minority", "onlyOwner"})
            QTest::newRow(promise) << true << false;
        for (const char* limit : {"frozenHolder", "emptyRestart"})
            QTest::newRow(limit) << false << false;
    }

    void trials()
    {
        QFETCH(bool, safe);
        QFETCH(bool, naive);
        TestServer server;
        startNodes(server);
        const QByteArray line = "locks.try resource=r trial=" + QByteArray(QTest::currentDataTag());
        QCOMPARE(server.result(line)["held"], safe);
        QCOMPARE(server.result(line + " recipe=naive")["held"], naive);
    }

    void noTwoHoldAValidLockWhileNodesPauseAndStop()
    {
        using namespace std::chrono_literals;
        using Clock = std::chrono::steady_clock;
        constexpr auto ttl = 400ms;
        TestServer server;
        server.run("layout.set name=locks.timeout value=40\nlayout.set name=locks.retryDelay value=20\nlocks.node "
                   "index=1 state=up");

        std::mutex mutex;
        std::vector<std::pair<Clock::time_point, Clock::time_point>> holds;
        std::atomic_bool isOver = false;
        const auto disturb = [&](Scope& scope) {
            const auto end = qScopeGuard([&] { isOver = true; });
            for (qint64 round = 0; round < 12; ++round) {
                const std::array victims{1 + round % 5, 1 + (round + 2) % 5};
                scope.run(locks::SetNode{victims[0], LockServers::State::Paused});
                scope.run(
                    locks::SetNode{victims[1], round % 2 == 0 ? LockServers::State::Down : LockServers::State::Paused});
                scope.context.sleep(ttl + 20ms);
                for (const qint64 victim : victims)
                    scope.run(locks::SetNode{victim, LockServers::State::Up});
                scope.context.sleep(100ms);
            }
        };
        const auto compete = [&](Scope& scope) {
            while (!isOver) {
                const Clock::time_point asked = Clock::now();
                const locks::Round round = scope.run(locks::Acquire{{"r"}, ttl.count(), 1});
                const Clock::time_point got = Clock::now();
                scope.context.sleep(scope.context.random.bounded(5, 60) * 1ms);
                if (!round.isWon())
                    continue;
                const bool releases = scope.context.random.bounded(6) > 0;
                const Clock::time_point validUntil = asked + 1ms * (round.taken + round.validity());
                {
                    const std::scoped_lock lock(mutex);
                    holds.emplace_back(got, releases ? std::min(validUntil, Clock::now()) : validUntil);
                }
                if (releases)
                    scope.run(locks::Release{{"r"}, round.token});
            }
        };
        server.inParallel(9, [&](Scope& scope, int index) { index == 0 ? disturb(scope) : compete(scope); });

        std::erase_if(holds, [](const auto& hold) { return hold.second <= hold.first; });
        std::sort(holds.begin(), holds.end());
        QVERIFY2(holds.size() >= 5, QByteArray::number(std::ssize(holds)));
        for (size_t index = 1; index < holds.size(); ++index)
            QVERIFY(holds[index - 1].second <= holds[index].first);
    }
};

LAB_SUITE(LocksTest)

} // namespace lab::test

#include "LocksTest.moc"
