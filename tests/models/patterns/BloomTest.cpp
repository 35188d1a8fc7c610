#include "models/patterns/bloom/Actions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <atomic>

namespace lab::test {

class BloomTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandItemsAtOnePercent()
    {
        TestServer server;
        QCOMPARE(server.run("bloom.create name=f items=1000 rate=0.01"), "{'bits':9586,'hashes':7}");
        QCOMPARE(server.ask("STRLEN bloom:bits:f"), "1199");
        // These offsets and counts were worked out with Python's hashlib.
        QCOMPARE(server.run("bloom.offsets name=f item=ann"), "{'offsets':[2743,6412,7853,7905,8859,7145,8897]}");
        server.run("bloom.fill name=f count=1000");
        QCOMPARE(server.ask("BITCOUNT bloom:bits:f"), "4963");
        QCOMPARE(server.run("bloom.measure name=f probes=10000"), "{'falsePositives':111}");
        const QJsonObject facts = server.result("bloom.info name=f");
        QCOMPARE(facts["estimated"].toInt(), 999);
        QCOMPARE(qRound(facts["predicted"].toDouble() * 1e5), 997);
        for (const QByteArray& item : bloom::numbered("item-", 1, 1000))
            QCOMPARE(server.run("bloom.check name=f item=" + item), "{'maybe':true}");
        const QByteArray stranger = server.result("bloom.stranger name=f")["item"].toString().toUtf8();
        QVERIFY(stranger.startsWith("stranger-"));
        QCOMPARE(server.run("bloom.check name=f item=" + stranger), "{'maybe':true}");
    }

    void addingTellsWhatIsNewAndCanBeUndone()
    {
        TestServer server;
        server.run("bloom.create name=f items=10 rate=0.1");
        const QString empty = server.dump();
        QCOMPARE(server.run("bloom.add name=f item=ann item=bob item=ann"), "{'added':2}");
        QCOMPARE(server.run("bloom.add name=f item=bob item=cy recipe=naive"), "{'added':1}");
        VERIFY_CONTAINS(server.commands(), "SETBIT bloom:bits:f 33 1");
        QCOMPARE(server.run("bloom.check name=f item=dee"), "{'maybe':false}");
        const QString full = server.dump();
        server.run("bloom.remove name=f");
        QCOMPARE(server.dump(), "");
        server.run("history.undo\nhistory.undo\nhistory.undo");
        QCOMPARE(server.dump(), empty);
        server.run("history.undo");
        QCOMPARE(server.dump(), "");
        server.run("history.redo");
        QCOMPARE(server.dump(), empty);
        server.run("history.redo\nhistory.redo");
        QCOMPARE(server.dump(), full);
    }

    void anItemIsNewToOneOfManyClients()
    {
        TestServer server;
        server.run("bloom.create name=f items=1000 rate=0.001");
        std::atomic<qint64> added = 0;
        server.inParallel(4, [&](Scope& scope, int /*index*/) {
            for (const QByteArray& item : bloom::numbered("page-", 1, 30))
                added += bloom::Add{"f", {item}}.run(scope.context, bloom::Layout(scope.settings)).value;
        });
        QCOMPARE(added.load(), 30);
    }

    void aLargeFilterIsMeasuredWithoutBeingRead()
    {
        TestServer server;
        server.run("bloom.create name=f items=200000 rate=0.01");
        server.run("bloom.add name=f item=stranger-2 item=stranger-1500 item=stranger-1501");
        QCOMPARE(server.run("bloom.measure name=f probes=1500"), "{'falsePositives':2}");
        QVERIFY(!server.commands().contains("GETRANGE"));
    }

    void badInputChangesNothing()
    {
        TestServer server;
        for (const QByteArray& rate : QByteArrayList{"0", "1", "-0.5", "inf", "1e-12", "often"})
            VERIFY_CONTAINS(server.refusal("bloom.create name=f items=10 rate=" + rate), "rate: ");
        VERIFY_CONTAINS(server.refusal("bloom.create name=f items=0 rate=0.1"), "items: must be from 1");
        VERIFY_CONTAINS(server.refusal("bloom.create name=f items=100000000 rate=0.01"), "need 958,505,838 bits");
        VERIFY_CONTAINS(server.refusal("bloom.add name=f item=a"), "There is no filter f");
        VERIFY_CONTAINS(server.refusal("bloom.check name=f item=a"), "There is no filter f");
        server.run("bloom.create name=f items=10 rate=0.1");
        VERIFY_CONTAINS(server.refusal("bloom.create name=f items=20 rate=0.1"), "already exists");
        QCOMPARE(server.refusal("bloom.setBit name=f offset=48"), "offset: must be from 0 to 47");
        VERIFY_CONTAINS(server.refusal("bloom.measure name=f probes=0"), "probes: must be from 1");
        server.run("DEL bloom:bits:f\nRPUSH bloom:bits:f x");
        VERIFY_CONTAINS(server.refusal("bloom.add name=f item=a"), "holds a list");
        server.ask("HSET bloom:shape:f bits 0");
        VERIFY_CONTAINS(server.refusal("bloom.check name=f item=a"), "bloom:shape:f describes no filter");
    }

    void anyNameWillDo()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames()) {
            server.run("bloom.create items=5 rate=0.01 name=" + name);
            QCOMPARE(server.run("bloom.add name=" + name + " item=" + name), "{'added':1}");
            QCOMPARE(server.run("bloom.check name=" + name + " item=" + name), "{'maybe':true}");
        }
    }

    void theDoctorFindsLostBitsAndAnOverfullFilter()
    {
        TestServer server;
        server.run("bloom.create name=f items=50 rate=0.01\nbloom.fill name=f count=60");
        QCOMPARE(server.result("doctor.check")["problems"].toArray().size(), 0);
        server.run("bloom.fill name=f count=150");
        VERIFY_CONTAINS(server.run("doctor.check"), "'kind':'overfull'");
        QCOMPARE(server.result("doctor.repair")["repaired"].toInt(), 0);
        server.ask("DEL bloom:bits:f");
        VERIFY_CONTAINS(server.run("doctor.check"), "'kind':'lost-bits'");
        server.run("doctor.repair");
        QCOMPARE(server.dump(), "");
    }

    void onlyBitmapsWithAShapeAreRecognised()
    {
        TestServer server;
        for (const QByteArray& id : bloom::numbered({}, 101, 4))
            server.ask("SETBIT seen:" + id + " 900 1");
        QVERIFY(!server.run("keys.discover").contains("'pattern':'bloom'"));
        for (const QByteArray& id : bloom::numbered({}, 101, 4))
            server.ask("HSET sizes:" + id + " bits 959 hashes 7");
        const QString found = server.run("keys.discover");
        VERIFY_CONTAINS(found, "'bloom.bits':'seen:<name>'");
        VERIFY_CONTAINS(found, "'bloom.shape':'sizes:<name>'");
    }
};

LAB_SUITE(BloomTest)

} // namespace lab::test

#include "BloomTest.moc"
