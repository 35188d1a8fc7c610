#include "models/patterns/limiter/Actions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <atomic>

namespace lab::test {

class LimiterTest : public QObject {
    Q_OBJECT

    static int allowedOf(TestServer& server, int requests, const QByteArray& arguments, int perSecond = 0)
    {
        int allowed = 0;
        for (int number = 0; number < requests; ++number) {
            const QByteArray at =
                perSecond > 0
                    ? " at=" + QByteArray::number(1'700'000'000 + static_cast<double>(number) / perSecond, 'f', 3)
                    : QByteArray();
            allowed += server.result("limiter.hit client=c " + arguments + at)["allowed"].toBool() ? 1 : 0;
        }
        return allowed;
    }

private slots:
    void ofTwentyQuickRequestsFifteenAreAllowed()
    {
        TestServer server;
        server.run("layout.set name=limiter.window value=600"); // so that a slow computer earns no token
        for (const char* arguments :
             {"", "algorithm=sliding", "algorithm=bucket", "recipe=naive", "algorithm=bucket recipe=naive"}) {
            server.run("limiter.reset client=c");
            QCOMPARE(server.ask("DBSIZE"), "0");
            QCOMPARE(allowedOf(server, 20, arguments), 15);
            const QJsonObject refused = server.result("limiter.hit client=c " + QByteArray(arguments));
            QVERIFY(refused["remaining"] == 0 && refused["retryAfter"].toDouble() > 0
                    && refused["retryAfter"].toDouble() <= 600);
            QVERIFY(server.ask("TTL " + server.ask("KEYS *").toLatin1()).toInt() > 0);
        }
    }

    void theNaiveSlidingWindowCountsSeconds()
    {
        TestServer server;
        QCOMPARE(allowedOf(server, 1000, "algorithm=sliding", 100), 15);
        server.run("limiter.reset client=c");
        QCOMPARE(allowedOf(server, 1000, "algorithm=sliding recipe=naive", 100), 1000);
        allowedOf(server, 30, "algorithm=sliding recipe=naive", 1);
        QCOMPARE(server.ask("ZCARD limit:c"), "10");
        server.run("layout.set name=limiter.prune value=no");
        allowedOf(server, 30, "algorithm=sliding recipe=naive", 1);
        QCOMPARE(server.ask("ZCARD limit:c"), "30");
    }

    void theSlidingWindowIsExactToTheMicrosecond()
    {
        TestServer server;
        server.run("layout.set name=limiter.limit value=2");
        const QByteArray hit = "limiter.hit client=c algorithm=sliding at=";
        QCOMPARE(server.run(hit + "1700000000.000001\n" + hit + "1700000000.000001"),
                 "{'allowed':true,'remaining':0,'retryAfter':0}");
        QCOMPARE(server.result(hit + "1700000010")["retryAfter"].toDouble(), 0.000001);
        QCOMPARE(server.run(hit + "1700000010.000001"), "{'allowed':true,'remaining':1,'retryAfter':0}");
    }

    void theBucketRefillsEvenly()
    {
        for (const QByteArray recipe : {"safe", "naive"}) {
            TestServer server;
            server.run("layout.set name=limiter.limit value=5");
            const QByteArray bucket = "algorithm=bucket recipe=" + recipe;
            QCOMPARE(allowedOf(server, 6, bucket + " at=100"), 5);
            QCOMPARE(server.run("limiter.hit client=c at=101.5 " + bucket),
                     "{'allowed':false,'remaining':0,'retryAfter':0.5}");
            QCOMPARE(allowedOf(server, 6, bucket + " at=104"), 2);
            QCOMPARE(allowedOf(server, 9, bucket + " at=9000"), 5);
        }
    }

    void onlyTheFixedWindowLetsABurstThroughAtItsEdge()
    {
        TestServer server;
        server.run("layout.set name=limiter.window value=600");
        QCOMPARE(server.run("limiter.edge client=c"), "{'bucket':15,'fixed':29,'sliding':15}");
    }

    void theNaiveFixedWindowOvershootsAndBecomesImmortal()
    {
        TestServer server;
        QCOMPARE(server.run("limiter.fightForTheLast client=c"), "{'allowed':1}");
        QCOMPARE(server.run("limiter.expireMidway client=c"), "{'immortal':false}");
        QCOMPARE(server.run("limiter.fightForTheLast client=c recipe=naive"), "{'allowed':2}");
        QCOMPARE(server.run("limiter.expireMidway client=c recipe=naive"), "{'immortal':true}");
        QCOMPARE(server.ask("GET rate-limiter:c") + server.ask("TTL rate-limiter:c"), "-1-1");
        QCOMPARE(allowedOf(server, 40, "recipe=naive"), 40);
        QCOMPARE(allowedOf(server, 1, ""), 0);
        QVERIFY(server.ask("TTL rate-limiter:c").toInt() > 0);
    }

    void eightClientsGetFifteenThrough()
    {
        TestServer server;
        server.run("layout.set name=limiter.window value=3600");
        for (const limiter::Algorithm algorithm : limiter::algorithms) {
            for (int round = 0; round < 10; ++round) {
                std::atomic_int allowed = 0;
                server.inParallel(8, [&](Scope& scope, int) {
                    for (int request = 0; request < 10; ++request)
                        allowed += scope.run(limiter::Hit{{QByteArray::number(round), algorithm}}).allowed ? 1 : 0;
                });
                QCOMPARE(allowed.load(), 15);
            }
        }
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.run("SET rate-limiter:c 1.5\nSET limit:c text\nHSET bucket:c tokens many");
        VERIFY_CONTAINS(server.refusal("limiter.hit client=d at=5"), "at: the fixed window");
        VERIFY_CONTAINS(server.refusal("limiter.hit client=d algorithm=leaky"), "fixed, sliding, bucket");
        VERIFY_CONTAINS(server.refusal("limiter.hit client=c"), "rate-limiter:c does not hold");
        VERIFY_CONTAINS(server.refusal("limiter.hit client=c algorithm=sliding"), "limit:c holds a string");
        VERIFY_CONTAINS(server.refusal("limiter.hit client=c algorithm=bucket"), "bucket:c does not hold");
    }
};

LAB_SUITE(LimiterTest)

} // namespace lab::test

#include "LimiterTest.moc"
