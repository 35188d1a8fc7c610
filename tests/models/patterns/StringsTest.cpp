#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class StringsTest : public QObject {
    Q_OBJECT

private slots:
    void optionsBecomeOneSet()
    {
        TestServer server;
        QCOMPARE(server.run("strings.set name=a value=1 only=existing"), "{'stored':false}");
        QCOMPARE(server.run("strings.set name=a value=1 ttl=600 only=new"), "{'stored':true}");
        VERIFY_CONTAINS(server.commands(), "SET str:a 1 EX 600 NX");
        QCOMPARE(server.run("strings.set name=a value=2 only=new classic=yes"), "{'stored':false}");
        QCOMPARE(server.commands(), "SETNX str:a 2");
        server.run("strings.set name=a value=3 keepTtl=yes");
        QVERIFY(server.ask("TTL str:a").toInt() > 500);
        server.run("strings.set name=a value=4");
        QCOMPARE(server.ask("TTL str:a"), "-1");
    }

    void manyKeysAtOnce()
    {
        TestServer server;
        server.run(R"(strings.setMany name=a value=1 name=小雨 value="\xff")");
        QCOMPARE(server.run("strings.append name=a value=23"), "{'length':3}");
        QCOMPARE(server.run("strings.get name=a name=none name=小雨"), "{'values':['123',null,{'base64':'/w=='}]}");
        QCOMPARE(server.commands(), "MGET str:a str:none str:小雨");
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.run("HSET str:h f v\nSET str:a 1");
        VERIFY_CONTAINS(server.refusal("strings.set name=a value=2 ttl=0"), "ttl: must be at least 1");
        VERIFY_CONTAINS(server.refusal("strings.expire name=a ttl=0"), "ttl: must be at least 1");
        VERIFY_CONTAINS(server.refusal("strings.expire name=none ttl=5"), "str:none does not exist");
        VERIFY_CONTAINS(server.refusal("strings.setMany name=a name=b value=1"), "each name needs one");
        for (const char* line : {"strings.set name=h value=1", "strings.setMany name=a value=2 name=h value=2",
                                 "strings.get name=h", "strings.remove name=h"})
            VERIFY_CONTAINS(server.refusal(line), "str:h holds a hash");
        VERIFY_CONTAINS(server.refusal("strings.grow bytes=536870913"), "bytes: must be");
        VERIFY_CONTAINS(server.refusal("strings.grow step=0"), "step: must be");
    }

    void roomDoublesAndThenGrowsByAMegabyte()
    {
        constexpr qint64 megabyte = 1 << 20;
        TestServer server;
        auto held = server.holdKeys();
        const QJsonArray steps = server.result("strings.grow bytes=4194304 step=65536")["steps"].toArray();
        held = {};
        QCOMPARE(steps.size(), 64);
        QSet<qint64> sizes;
        for (const auto& step : steps) {
            const qint64 length = step.toObject()["length"].toInteger();
            const qint64 allocated = step.toObject()["allocated"].toInteger();
            const qint64 byTheRule = std::min(2 * length, length + megabyte);
            QVERIFY2(allocated >= (sizes.contains(allocated) ? length : byTheRule) && allocated < byTheRule * 13 / 10,
                     toCompactJson(step));
            sizes << allocated;
        }
        QVERIFY(sizes.size() > 3 && sizes.size() < 9);
        QCOMPARE(server.ask("DBSIZE"), "0");
    }
};

LAB_SUITE(StringsTest)

} // namespace lab::test

#include "StringsTest.moc"
