#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class StreakTest : public QObject {
    Q_OBJECT

private slots:
    void twoBytesHaveThreeRuns()
    {
        TestServer server;
        server.ask(R"(SET login:7 "\x7b\x0c")");
        QCOMPARE(server.run("streak.runs user=7"), "{'current':0,'longest':4,'runs':[{'days':4,'from':'2021-01-02'},{'"
                                                   "days':2,'from':'2021-01-07'},{'days':2,'from':'2021-01-13'}]}");
        QCOMPARE(server.commands().section(u' ', 0, 2), "GETRANGE login:7 0");
        QCOMPARE(server.run("streak.runs user=nobody"), "{'current':0,'longest':0,'runs':[]}");
    }

    void theCurrentRunReachesTodayOrYesterday()
    {
        TestServer server;
        server.ask(R"(SET login:7 "\x7b\x0c")");
        const auto currentOn = [&](int day) {
            return server
                .result("streak.runs user=7 at="
                        + QByteArray::number(QDateTime({2021, 1, day}, {12, 0}).toSecsSinceEpoch()))["current"]
                .toInt();
        };
        QCOMPARE((QList{currentOn(5), currentOn(6), currentOn(9), currentOn(10)}), (QList{4, 4, 2, 0}));
    }

    void theWalkHopsByBits()
    {
        TestServer server;
        server.ask(R"(MSET login:7 "\x7b\x0c" login:8 "\x0f\xff")");
        QCOMPARE(server.result("streak.runs user=8")["longest"].toInt(), 12);
        if (server.other().greeting().version.majorVersion() < 7) {
            VERIFY_CONTAINS(server.refusal("streak.walk user=7"), "Redis 7.0");
            return;
        }
        QCOMPARE(server.run("streak.walk user=8"),
                 "{'hops':[{'bit':1,'found':4,'from':0},{'bit':0,'found':-1,'from':4}],'longest':12}");
        QCOMPARE(server.commands(), "STRLEN login:8\nBITPOS login:8 1 0 -1 BIT\nBITPOS login:8 0 4 -1 BIT");
        const QJsonObject walk = server.result("streak.walk user=7");
        QCOMPARE(std::pair(walk["longest"].toInt(), walk["hops"].toArray().size()), std::pair(4, qsizetype{7}));
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.ask("HSET login:h f v");
        VERIFY_CONTAINS(server.refusal("streak.mark user=1 date=2020-12-31"), "before the launch on 2021-01-01");
        VERIFY_CONTAINS(server.refusal("streak.mark user= date=2021-01-01"), "user: cannot be empty");
        VERIFY_CONTAINS(server.refusal("streak.runs user=h"), "login:h holds a hash");
        server.run("layout.set name=streak.launch value=2020-12-30\nstreak.mark user=1 date=2020-12-31");
        QCOMPARE(server.commands(), "SETBIT login:1 1 1");
    }
};

LAB_SUITE(StreakTest)

} // namespace lab::test

#include "StreakTest.moc"
