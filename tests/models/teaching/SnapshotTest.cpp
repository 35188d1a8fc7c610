#include "models/teaching/snapshots/SnapshotFile.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void restoresKeysLifetimesAndTheSqliteFile()
    {
        TestServer server;
        server.run("demo.load pattern=tags\nSET \"k\\xff\" \"\\x00\"\ncache.update id=1 name=before");
        const QString before = server.dump();
        server.run("XADD stream 1-1 a b\nSET brief 1 EX 100\nsnapshot.save name=\"../第一 \\xff\"");
        server.run("FLUSHALL\nSET new 1\ncache.update id=1 name=after\nsnapshot.restore name=\"../第一 \\xff\"");
        QVERIFY(server.ask("TTL brief").toInt() > 90);
        QCOMPARE(server.ask("XLEN stream"), "1");
        server.ask("DEL brief stream");
        QCOMPARE(server.dump(), before);
        QCOMPARE(server.sql("SELECT name FROM products WHERE id = 1"), "before");
        VERIFY_CONTAINS(server.refusal("history.undo"), "nothing to undo");
    }

    void refusesWithoutLosingAnything()
    {
        TestServer server;
        server.run("SET a 1\nsnapshot.save name=a\nSET a 2");
        VERIFY_CONTAINS(server.refusal("snapshot.save name=a"), "there already is");
        VERIFY_CONTAINS(server.refusal("snapshot.restore name=b"), "did you mean a?");
        const QString path = server.workspace().snapshotsPath() + "/61.json";
        const QByteArray whole = readFile(path);
        for (const QByteArray& damaged : QByteArrayList{whole.left(whole.size() / 2),
                                                        QByteArray(whole).replace("\"msLeft\": 0", "\"msLeft\": 9")}) {
            writeFile(path, damaged);
            VERIFY_CONTAINS(server.refusal("snapshot.restore name=a"), "is damaged");
        }
        writeFile(path, QByteArray(whole).replace("\"format\": 1", "\"format\": 2"));
        VERIFY_CONTAINS(server.refusal("snapshot.restore name=a"), "newer Keyspace Lab");
        writeSnapshot(path, {.keys = {{"a", {"of no version that the server knows"}}}});
        VERIFY_CONTAINS(server.refusal("snapshot.restore name=a"), "cannot read the snapshot");
    }

    void opensTheSampleOfFormat1()
    {
        TestServer server;
        QVERIFY(QDir().mkpath(server.workspace().snapshotsPath()));
        QVERIFY(
            QFile::copy(SOURCE_PATH "/tests/samples/snapshot-1.json", server.workspace().snapshotsPath() + "/61.json"));
        QCOMPARE(server.run("snapshot.restore name=a"), "{'keys':3}");
        QCOMPARE(server.ask("ZREVRANGE lb:quiz 0 -1 WITHSCORES") + u' ' + server.ask("GET counter:n"),
                 "ann 50 bob 40 7");
        QVERIFY(server.ask("TTL \"k\\xff\"").toInt() > 3500);
        QCOMPARE(server.sql("SELECT name FROM products WHERE id = 1"), "renamed");
    }
};

LAB_SUITE(SnapshotTest)

} // namespace lab::test

#include "SnapshotTest.moc"
