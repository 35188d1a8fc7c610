#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/patterns/leaderboard/HistogramModel.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class LeaderboardTest : public QObject {
    Q_OBJECT

private slots:
    void setReplacesAndAddAdds()
    {
        TestServer server;
        server.run("leaderboard.set board=b member=m score=0\nleaderboard.set board=b member=m score=3");
        QCOMPARE(server.run("leaderboard.add board=b member=m by=3"), "{'score':'6'}");
        QCOMPARE(server.ask("ZSCORE lb:b m"), "6");
    }

    void ranksCountFromOneAndTiesReverse()
    {
        TestServer server;
        server.ask("ZADD lb:b 5 a 5 b 9 c");
        QCOMPARE(server.run("leaderboard.top board=b offset=1"),
                 "{'entries':[{'member':'b','rank':2,'score':'5'},{'member':'a','rank':3,'score':'5'}],'total':3}");
        QCOMPARE(server.run("leaderboard.top board=b count=0"), "{'entries':[],'total':3}");
        QCOMPARE(server.run("leaderboard.rank board=b member=c"), "{'rank':1,'score':'9'}");
        QCOMPARE(server.run("leaderboard.remove board=b member=c\nleaderboard.rank board=b member=c"),
                 "{'rank':null,'score':null}");
        QCOMPARE(server.run("leaderboard.remove board=b member=c"), "{}");
    }

    void scoresShowEveryDigit()
    {
        TestServer server;
        for (const QByteArray& score : QByteArrayList{"0.1", "-2.5", "1612345678", "100000000070000",
                                                      "100000000000000000000", "0.0000001", "1e+21", "inf", "-inf"}) {
            QCOMPARE(server.run("leaderboard.set board=b member=m score=" + score), "{}");
            QCOMPARE(server.result("leaderboard.rank board=b member=m")["score"].toString().toUtf8(), score);
        }
        VERIFY_CONTAINS(server.run("leaderboard.set board=b member=m score=9007199254740993"),
                        "rounded to 9007199254740992");
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.ask("ZADD lb:b inf m 1 n");
        VERIFY_CONTAINS(server.refusal("leaderboard.set board=b member=m score=nan"), "score: nan is not a number");
        VERIFY_CONTAINS(server.refusal("leaderboard.set board=b member=m score=1,5"), "not a number");
        VERIFY_CONTAINS(server.refusal("leaderboard.set board=b member=m score=1e999"), "beyond the range");
        VERIFY_CONTAINS(server.refusal("leaderboard.add board=b member=m by=-inf"), "NaN");
        QCOMPARE(server.refusal("leaderboard.rename board=b member=m to=n"), "to: n is already on the board");
        QCOMPARE(server.refusal("leaderboard.rename board=b member=x to=y"), "member: x is not on the board");
    }

    void anyNameWillDo()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames()) {
            server.run("leaderboard.set score=1 member=m board=" + name + "\nleaderboard.rename member=m board=" + name
                       + " to=" + name);
            QCOMPARE(server.run("leaderboard.rank board=" + name + " member=" + name), "{'rank':1,'score':'1'}");
        }
        VERIFY_CONTAINS(server.run(R"(leaderboard.top board="\xff\x00\n")"), "'member':{'base64':'/wAK'}");
    }

    void theHistogramCountsEveryFiniteScoreOnce()
    {
        TestServer server;
        Context context{server.client()};
        for (const char* members : {"7 a", "0.1 a 0.2 b 0.3 c", "-5 a 0 b 100 c inf d -inf e", "-1e308 a 1e308 b",
                                    "1700000000001 a 1700000000002 b", "inf a"}) {
            server.ask("DEL lb:b");
            server.ask("ZADD lb:b " + QByteArray(members));
            const auto found = leaderboard::distribution(context, leaderboard::Layout(defaultSettings()), "b");
            qint64 counted = 0;
            for (const leaderboard::Bucket& bucket : found.buckets)
                counted += bucket.members;
            QCOMPARE(QString::number(counted), server.ask("ZCOUNT lb:b (-inf (+inf"));
            QVERIFY(found.buckets.size() <= 22);
        }
    }
};

LAB_SUITE(LeaderboardTest)

} // namespace lab::test

#include "LeaderboardTest.moc"
