#include "models/patterns/counters/Actions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class CountersTest : public QObject {
    Q_OBJECT

private slots:
    void theLimitShowsExactlyAndHolds()
    {
        TestServer server;
        QCOMPARE(server.run("counters.get name=n"), "{'value':'0'}");
        QCOMPARE(server.run("counters.add name=n by=9223372036854775807"), "{'value':'9223372036854775807'}");
        VERIFY_CONTAINS(server.refusal("counters.add name=n"), "increment or decrement would overflow");
        VERIFY_CONTAINS(server.refusal("counters.add name=n recipe=naive"), "overflow");
        QCOMPARE(server.run("counters.add name=n by=-9223372036854775808"), "{'value':'-1'}");
        VERIFY_CONTAINS(server.refusal("counters.add name=n by=9223372036854775808"), "by: 9223372036854775808 is not");
        server.ask("SET counter:t text");
        VERIFY_CONTAINS(server.refusal("counters.add name=t"), "not an integer");
        VERIFY_CONTAINS(server.refusal("counters.get name=t"), "counter:t holds text");
    }

    void aCrashLosesWhatCameAfterTheLastSave()
    {
        TestServer server;
        QCOMPARE(server.run("counters.restore"), "{'restored':0}");
        server.run("counters.add name=a by=5\ncounters.add name=b by=9223372036854775807\nSET counter:t text");
        QCOMPARE(server.run("counters.save"), "{'saved':2,'skipped':['t']}");
        QCOMPARE(server.run("counters.add name=a\nFLUSHALL\ncounters.save"), "{'saved':0}");
        QCOMPARE(server.run("counters.restore"), "{'restored':2}");
        QCOMPARE(server.ask("MGET counter:a counter:b"), "5 9223372036854775807");
        QCOMPARE(server.run("counters.add name=a\nDEL counter:b\ncounters.restore"), "{'restored':1}");
        QCOMPARE(server.ask("GET counter:a"), "6");
        QVERIFY(std::abs(server.sql("SELECT at FROM saves").toLongLong() - QDateTime::currentMSecsSinceEpoch())
                < 60'000);
    }

    void anyNameIsSavedAndRestored()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames() + QByteArrayList{"\"'); DROP TABLE counters; --\"", "007", "7"})
            server.run("counters.add name=" + name);
        const QString before = server.dump();
        server.run("counters.save\nFLUSHALL\ncounters.restore");
        QCOMPARE(server.dump(), before);
    }

    void eightClientsLoseNoCount()
    {
        TestServer server;
        QCOMPARE(server.run("counters.race name=n clients=8 each=500"), "{'added':4000,'counted':4000}");
        QCOMPARE(server.ask("GET counter:n"), "4000");
    }

    void theNaiveRecipeLosesOne()
    {
        TestServer server;
        const auto holding = server.client().gate().holding(beforeWrite(1, [&] { server.ask("INCR counter:n"); }));
        server.run("counters.add name=n recipe=naive");
        QCOMPARE(server.ask("GET counter:n"), "1");
    }
};

LAB_SUITE(CountersTest)

} // namespace lab::test

#include "CountersTest.moc"
