#include "models/sandbox/Sandbox.h"
#include "models/redis/client/Client.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QDirIterator>
#include <QSignalSpy>

#include <unistd.h>

namespace lab::test {

class SandboxTest : public QObject {
    Q_OBJECT

    static void writeFile(const QString& path, const QByteArray& contents)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size());
    }

    static QString failureToStart(const QString& path)
    {
        return failureOf([&] { Sandbox(SandboxFolder::keptOrFail(path)).startAndWait(); });
    }

private slots:
    void isPrivateAndLeavesNothingBehind()
    {
        QString path;
        {
            Sandbox sandbox(SandboxFolder::throwaway());
            sandbox.startAndWait();
            path = sandbox.folder().path();
            QCOMPARE(Client(sandbox.endpoint()).call("CONFIG", "GET", "port")[1].toBytes(), "0");
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ExeGroup | QFile::ExeOther));
        }
        QVERIFY(!QFile::exists(path));
    }

    void keepsItsDataEvenUnderALongPathWithSpaces()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("my data 小雨/" + QString(120, u'x'));
        for (const char* expected : {"1", "2"}) {
            Sandbox sandbox(SandboxFolder::kept(path));
            sandbox.startAndWait();
            QCOMPARE(Client(sandbox.endpoint()).call("INCR", "launches").toBytes(), expected);
            QVERIFY(SandboxFolder::kept(path) == nullptr);
        }
    }

    void isOutOfReachOfTheShellsJobControl()
    {
        Sandbox sandbox(SandboxFolder::throwaway());
        sandbox.startAndWait();
        const auto process = static_cast<pid_t>(processIdOf(sandbox));
        QCOMPARE(getpgid(process), process);
    }

    void isNotHeldUpByItsOwnLog()
    {
        Sandbox sandbox(SandboxFolder::throwaway());
        sandbox.startAndWait();
        const char* script = "for n=1,300 do redis.log(redis.LOG_WARNING, string.rep('x', 900)) end return 1";
        QVERIFY(Client(sandbox.endpoint()).call("EVAL", script, 0).toBool());
    }

    void comesBackAfterItStops()
    {
        const QTemporaryDir home;
        Sandbox sandbox(SandboxFolder::kept(home.path()));
        sandbox.startAndWait();
        const QSignalSpy ready(&sandbox, &Sandbox::ready);
        Client client(sandbox.endpoint());
        client.call("SET", "k", "v");
        QVERIFY(!failureOf([&] { client.call("SHUTDOWN", "NOSAVE"); }).isEmpty());
        QTRY_COMPARE(ready.size(), 1);
        QCOMPARE(client.call("GET", "k").toBytes(), "v");
    }

    void keepsFilesThatItCannotOpen()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("appendonly.aof"), "not an append-only file\n");
        VERIFY_CONTAINS(failureToStart(home.path()), "Your data is still in " + home.path());
        writeFile(home.filePath("sandbox.json"), R"({"format": 2})");
        VERIFY_CONTAINS(failureToStart(home.path()), "newer Keyspace Lab");
        writeFile(home.filePath("sandbox.json"), R"({"format": 1, "server": "7.0.15"})");
        const auto admitOlder = [&] { SandboxFolder::kept(home.path())->admitServer({6, 2, 14}); };
        VERIFY_CONTAINS(failureOf(admitOlder), "Use Redis 7 or later");
        QVERIFY(QFile::remove(home.filePath("sandbox.json")) && QDir().mkpath(home.filePath("appendonlydir")));
        VERIFY_CONTAINS(failureOf(admitOlder), "Use Redis 7 or later");
    }

    void opensTheSampleOfFormat1()
    {
        const QTemporaryDir home;
        const QDir sample(SOURCE_PATH "/tests/samples/sandbox-1");
        for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString copy = home.filePath(sample.relativeFilePath(files.next()));
            QVERIFY(QDir().mkpath(QFileInfo(copy).path()) && QFile::copy(files.filePath(), copy));
        }
        Sandbox throwaway(SandboxFolder::throwaway());
        throwaway.startAndWait();
        if (Client(throwaway.endpoint()).greeting().version.majorVersion() < 7) {
            VERIFY_CONTAINS(failureToStart(home.path()), "Use Redis 7 or later");
            return;
        }
        Sandbox sandbox(SandboxFolder::kept(home.path()));
        sandbox.startAndWait();
        Client client(sandbox.endpoint());
        QCOMPARE(client.call("GET", "u:sign:1225:202101").toBytes(), "\x04");
        QCOMPARE(client.call("SMEMBERS", "tag:小雨:post").toList(), QByteArrayList{"1"});
        QCOMPARE(sandbox.folder().demoOf("checkin"), SandboxFolder::Demo::Offered);
        QCOMPARE(sandbox.folder().demoOf("org"), SandboxFolder::Demo::NotOffered);
    }
};

LAB_SUITE(SandboxTest)

} // namespace lab::test

#include "SandboxTest.moc"
