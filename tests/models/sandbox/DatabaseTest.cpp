#include "tests/support/SqliteFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QFile>

namespace lab::test {

class DatabaseTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static bool replace(const QString& path, const QByteArray& content)
    {
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size();
    }

private slots:
    void theFileIsCreatedOnFirstUseWithItsVersion()
    {
        TestServer server;
        server.run("counters.add name=n");
        QVERIFY(!QFile::exists(server.workspace().databasePath()));
        server.run("counters.save");
        QCOMPARE(server.sql("PRAGMA user_version"), "1");
        server.sql("PRAGMA user_version = 2");
        VERIFY_CONTAINS(server.refusal("counters.save"), "written by a newer Keyspace Lab");
    }

    void opensFormat1()
    {
        TestServer server;
        QVERIFY(replace(server.workspace().databasePath(), contentOf(SOURCE_PATH "/tests/samples/database-1.sqlite")));
        QCOMPARE(server.run("cache.get id=1"), "{'source':'database','value':{'id':'1','name':'台灯','price':'12.5'}}");
        QCOMPARE(server.run("counters.restore"), "{'restored':2}");
        QCOMPARE(server.ask(R"(MGET counter:likes "counter:\xff")"), "42 9223372036854775807");
    }

    void aLockedFileIsNamedAndNothingIsLost()
    {
        TestServer server;
        server.run("counters.add name=n\ncounters.save\ncache.get id=1");
        const SqliteFile other(server.workspace().databasePath());
        other.ask("BEGIN EXCLUSIVE");
        VERIFY_CONTAINS(server.refusal("counters.save"), "is locked by another program");
        VERIFY_CONTAINS(server.refusal("cache.get id=2"), "is locked by another program");
        QCOMPARE(server.result("cache.get id=1")["source"], "cache");
        other.ask("ROLLBACK");
        QCOMPARE(server.run("counters.save"), "{'saved':1}");
    }

    void aDamagedFileIsNamedAndLeftAlone()
    {
        TestServer server;
        const QString path = server.workspace().databasePath();
        const QByteArray sound = contentOf(SOURCE_PATH "/tests/samples/database-1.sqlite");
        server.run("counters.add name=n");
        for (const QByteArray& damaged :
             {QByteArray(5000, 'x'), sound.left(5000), sound.left(4096).leftJustified(sound.size(), 'x')}) {
            QVERIFY(replace(path, damaged));
            for (const char* line :
                 {"counters.save", "counters.restore", "cache.get id=1", "cache.update id=1 price=1"})
                VERIFY_CONTAINS(server.refusal(line), path + " is damaged");
            QCOMPARE(contentOf(path), damaged);
        }
        VERIFY_CONTAINS(server.run("demo.load"), "No demo data for cache");
        QCOMPARE(server.ask("GET counter:likes"), "4417");
    }
};

LAB_SUITE(DatabaseTest)

} // namespace lab::test

#include "DatabaseTest.moc"
