#include "models/tools/keyspace/KeyActions.h"
#include "models/tools/keyspace/KeyDetails.h"
#include "models/tools/keyspace/KeyScan.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class KeyActionsTest : public QObject {
    Q_OBJECT

    static void fill(TestServer& server, const QByteArray& prefix, int count, const QByteArray& value = "v")
    {
        Commands writes;
        for (int number = 0; number < count; ++number)
            writes.emplace_back("SET", QByteArray(prefix + QByteArray::number(number)), value);
        tryInRounds(server.other(), writes);
    }

    /// As the window runs it.
    static QString failureWhenAsking(
        TestServer& server, const Invocation& action, const Progress& progress = [](qint64, qint64) {})
    {
        Context context{.redis = server.client(), .progress = progress};
        Scope scope{context, server.workspace()};
        return failureOf([&] { perform(action, scope, Recording::AskIfTooLarge); });
    }

private slots:
    void listFiltersByGlobPrefixAndType()
    {
        TestServer server;
        server.run(R"(MSET a[1]:x 1 a1:x 2 a10 3 a9 4 "k\xff" 5 "" 6)"
                   "\nSADD a[1]:s m");
        QCOMPARE(server.run("keys.list"),
                 "{'complete':true,'keys':['','a10','a1:x','a9','a[1]:s','a[1]:x',{'base64':'a/8='}]}");
        QCOMPARE(server.run("keys.list match=a[1]:*"), "{'complete':true,'keys':['a1:x']}");
        QCOMPARE(server.run("keys.list prefix=a[1]"), "{'complete':true,'keys':['a[1]:s','a[1]:x']}");
        QCOMPARE(server.run("keys.list prefix=a[1] match=*x"), "{'complete':true,'keys':['a[1]:x']}");
        QCOMPARE(server.run("keys.list type=set"), "{'complete':true,'keys':['a[1]:s']}");
        QCOMPARE(server.run("keys.list match=nothing*"), "{'complete':true,'keys':[]}");
        VERIFY_CONTAINS(server.refusal("keys.list type=hsah"), "did you mean hash?");
    }

    void renamingOntoAnExistingKeyIsRefusedAndBothSurvive()
    {
        TestServer server;
        server.run("MSET a 1 b 2");
        VERIFY_CONTAINS(server.refusal("keys.rename key=a to=b"), "b already exists");
        VERIFY_CONTAINS(server.refusal("keys.duplicate key=a to=b"), "b already exists");
        VERIFY_CONTAINS(server.refusal("keys.duplicate key=a to=a"), "a already exists");
        VERIFY_CONTAINS(server.refusal("keys.rename key=c to=d"), "no key c");
        VERIFY_CONTAINS(server.refusal("keys.rename key=c to=c"), "no key c");
        QCOMPARE(server.run("keys.rename key=a to=a"), "{'changed':false}");
        QCOMPARE(server.ask("MGET a b"), "1 2");
    }

    void everyChangeOfEveryTypeIsUndoneAndRedone()
    {
        TestServer server;
        for (const char* creation : {"type=string value=v", "type=hash field=f value=v", "type=list value=v",
                                     "type=set value=v", "type=zset value=v score=1.5"}) {
            const QByteArrayList lines{"keys.create key=k seconds=600 " + QByteArray(creation),
                                       R"(keys.rename key=k to="\xff :")",
                                       R"(keys.duplicate key="\xff :" to=copy)",
                                       "keys.persist key=copy",
                                       "keys.expire key=copy seconds=50",
                                       R"(keys.delete key=copy key="\xff :")"};
            for (const QByteArray& line : lines) {
                const QString before = server.dump();
                QVERIFY2(!server.result(line).contains("undoable"), line.constData());
                const QString after = server.dump();
                QVERIFY2(after != before, line.constData());
                server.run("history.undo");
                QCOMPARE(server.dump(), before);
                server.run("history.redo");
                QCOMPARE(server.dump(), after);
            }
        }
    }

    void renamingAndDuplicatingKeepTheExpiry()
    {
        TestServer server;
        server.run("SET a 1 EX 600\nkeys.rename key=a to=b\nkeys.duplicate key=b to=c");
        QCOMPARE(server.ask("MGET a b c"), "nil 1 1");
        QVERIFY(server.ask("TTL b").toInt() > 500 && server.ask("TTL c").toInt() > 500);
    }

    void expiringNeverDeletes()
    {
        TestServer server;
        server.run("SET a 1");
        VERIFY_CONTAINS(server.refusal("keys.expire key=a seconds=0"), "at least 1");
        VERIFY_CONTAINS(server.refusal("keys.expire key=a seconds=-5"), "not a whole number");
        VERIFY_CONTAINS(server.refusal("keys.expire key=b seconds=5"), "no key b");
        VERIFY_CONTAINS(server.refusal("keys.persist key=b"), "no key b");
        QCOMPARE(server.run("keys.persist key=a"), "{'changed':false}");
        QCOMPARE(keyspace::parseDuration("90"), 90);
        QCOMPARE(keyspace::parseDuration(" 1d 2H 3 min 4s"), 93'784);
        VERIFY_CONTAINS(failureOf([] { keyspace::parseDuration("1.5h"); }), "not a time");
    }

    void creatingNeverOverwrites()
    {
        TestServer server;
        server.run("keys.create key=s type=stream field=f value=v");
        QVERIFY(server.ask("XRANGE s - +").endsWith(" f v"));
        server.run("DEL s\nSET a 1");
        VERIFY_CONTAINS(server.refusal("keys.create key=a type=string value=2"), "a already exists");
        VERIFY_CONTAINS(server.refusal("keys.create key=a type=set value=2"), "a already exists");
        VERIFY_CONTAINS(server.refusal("keys.create key=h type=hash value=2"), "field: is needed");
        VERIFY_CONTAINS(server.refusal("keys.create key=h type=list value=2 score=1"), "no scores");
        VERIFY_CONTAINS(server.refusal("keys.create key=h type=list value=2 seconds=0"), "at least 1");
        VERIFY_CONTAINS(server.refusal("keys.create key=h type=json value=2"), "not one of");
    }

    void aPrefixIsLiteralAndNeverEmpty()
    {
        TestServer server;
        server.run(R"(MSET a[1]:x 1 a1:x 2 "" 3)");
        VERIFY_CONTAINS(server.refusal("keys.delete prefix="), "cannot be empty");
        VERIFY_CONTAINS(server.refusal("keys.delete"), "either key or prefix");
        VERIFY_CONTAINS(server.refusal("keys.delete key=a1:x prefix=a"), "either key or prefix");
        QCOMPARE(server.run("keys.delete prefix=*"), "{'deleted':0}");
        QCOMPARE(server.run("keys.delete prefix=a[1]:"), "{'deleted':1}");
        QCOMPARE(server.run("keys.delete key= key= key=absent"), "{'deleted':1}");
        QCOMPARE(server.ask("DBSIZE") + server.ask("GET a1:x"), "12");
    }

    void deletingManyGoesInStepsAndIsUndoneAsOne()
    {
        TestServer server;
        fill(server, "many:", 1700);
        QCOMPARE(server.run("keys.delete prefix=many:"), "{'deleted':1700}");
        QCOMPARE(server.commands().count("UNLINK"), 4);
        server.run("history.undo");
        QCOMPARE(server.ask("DBSIZE"), "1700");

        const Cancellation stop;
        server.client().setCancellation(stop);
        const QString stopped =
            failureWhenAsking(server, lab::invoke(keyspace::DeleteKeys{.prefix = "many:"}), [&](qint64 done, qint64) {
                if (done == 1000)
                    stop.request();
            });
        VERIFY_CONTAINS(stopped, "1,000 of 1,700");
        QCOMPARE(server.ask("DBSIZE"), "700");
        server.client().setCancellation({});
        server.run("history.undo");
        QCOMPARE(server.ask("DBSIZE"), "1700");
    }

    void whatCannotBeUndoneAsksBeforeTheFirstStep()
    {
        TestServer server;
        fill(server, "many:", 1200);
        server.ask("SETRANGE many:zzz 90000000 x");
        VERIFY_CONTAINS(failureWhenAsking(server, lab::invoke(keyspace::DeleteKeys{.prefix = "many:"})), "80 MB");
        QCOMPARE(server.ask("DBSIZE"), "1201");
        QVERIFY(!server.ask("INFO commandstats").contains("cmdstat_unlink"));
        QCOMPARE(server.run("keys.delete prefix=many:"), "{'deleted':1201,'undoable':false}");
    }

    void aFailureInMidScanKeepsWhatWasFound()
    {
        TestServer server;
        fill(server, "k", 5000);
        Client client(server.userWith("+@read +@connection"));
        keyspace::KeyScan scan = keyspace::advance(client, {}, {.scans = true, .counts = true});
        const qint64 found = scan.keys().size();
        QVERIFY(found > 0 && !scan.hasEnded);
        server.ask("ACL SETUSER guest -scan");
        scan = keyspace::advance(client, scan, {.scans = true});
        VERIFY_CONTAINS(scan.failure->message(), "NOPERM");
        QCOMPARE(scan.keys().size(), found);
        server.ask("ACL SETUSER guest +scan");
        while (!scan.hasEnded)
            scan = keyspace::advance(client, scan, {.scans = true});
        QCOMPARE(scan.keys().size(), 5000);
    }

    void deniedDetailsSayWhy()
    {
        TestServer server;
        server.ask("HSET h a 1 b 2");
        Client client(server.userWith("+@read +@connection -memory"));
        const auto details = keyspace::readDetails(client, {"h", "absent"});
        VERIFY_CONTAINS(details["h"].summary(), "hash, 2 fields, NOPERM");
        QVERIFY(details["absent"].isGone());
    }
};

LAB_SUITE(KeyActionsTest)

} // namespace lab::test

#include "KeyActionsTest.moc"
