#include "models/teaching/races/RaceFile.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class RaceFileTest : public QObject {
    Q_OBJECT

private slots:
    void opensAndRewritesTheSamplesOfFormat1()
    {
        const Folder folder;
        for (const QString name : {"typed-1.race", "programs-1.race"}) {
            const QByteArray sample = readFile(SOURCE_PATH "/tests/samples/" + name);
            racing::saveRace(racing::loadRace(folder.write(name, sample)), folder.path("again.race"));
            QCOMPARE(readFile(folder.path("again.race")), sample);
        }
        TestServer server;
        const QJsonObject passed = server.result("race.check" + argument("file", folder.word("programs-1.race")));
        QVERIFY(passed["complete"].toBool() && passed["orders"].toInt() == 6 && passed["violations"] == 0);
        QCOMPARE(server.refusal("race.check" + argument("file", folder.word("typed-1.race"))),
                 "4 of 6 orders fail. In the first: GET stock gives \"-1\", not 0\n  A: GET stock → \"1\"\n"
                 "  B: GET stock → \"1\"\n  A: DECR stock → (integer) 0\n  B: DECR stock → (integer) -1");
    }

    void failsACiRunUnlessEveryOrderPasses()
    {
        TestServer server;
        const Folder folder;
        const auto statusOf = [&](const QByteArray& command) {
            server.run("race.save programs=yes timeout=2 setup='SET stock 2' goal='GET stock => 0'"
                       + argument("file", folder.word("a.race")) + argument("a", command) + argument("b", command));
            QProcess lab;
            lab.start(PROGRAM_PATH,
                      {"run", folder.write("script", "race.check" + argument("file", folder.word("a.race")))});
            return lab.waitForFinished() ? lab.exitCode() : -1;
        };
        QCOMPARE(statusOf("redis-cli DECR stock"), 0);
        QCOMPARE(statusOf("redis-cli SET stock $(($(redis-cli GET stock) - 1))"), 1);
        QCOMPARE(statusOf("redis-cli DECR stock; sleep 60"), 1);
    }

    void readsAFileAsPeopleSaveIt()
    {
        const Folder folder;
        const racing::SavedRace clean =
            racing::loadRace(folder.write("a.race", "program a: x\nprogram b: y\ngoal: GET n => 1\n"));
        const QByteArray untidy = "\xEF\xBB\xBF\r\n# mine\r\nProgram  A : x \r\n\tprogram b:y\r\nGOAL: GET n => 1";
        QVERIFY(racing::loadRace(folder.write("a.race", untidy)) == clean);
    }

    void namesTheLineOfAMistake_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(message) << text << message; };
        row("format: 2\nnew: 1", "a.race: it was written by a newer Keyspace Lab");
        row("format: one", "line 1: format:");
        row("setup: PING\nGET a", "line 2: a line is a name, a colon and a value");
        row("gaol: GET a => 1", "line 1: unknown field gaol; did you mean goal?");
        row("a: PING\nb: PING\n\ngoal: GET a", "line 4: a goal is a step");
        row("a: PING\nb: PING", "The race needs a goal");
        row("program a: x\nb: PING", "line 2: a race has either typed lines or programs");
        row("a: PING\nall: yes", "line 2: all is only for a race of programs");
        row("program a: x\nprogram a: y", "line 2: program a is given twice");
        row("program a: x\ngoal: GET a => 1", "Client B has no command line");
        row("program a: x\nhazard: fire", "line 2: hazard: fire is not one of");
    }

    void namesTheLineOfAMistake()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Folder folder;
        VERIFY_CONTAINS(failureOf([&] { racing::loadRace(folder.write("a.race", text.toUtf8())); }), message);
    }

    void letsNoLineOfARaceStartAProgram()
    {
        TestServer server;
        const Folder folder;
        const QByteArray touch = "touch " + folder.word("ran");
        const QByteArray saved =
            folder.write("a.race", "program a: " + touch + "\nprogram b: true\ngoal: PING => PONG\n");
        for (const QByteArray& line :
             QByteArrayList{"program.run" + argument("command", touch), "race.check" + argument("file", saved),
                            "race.programs b=true goal='PING => PONG'" + argument("a", touch)})
            VERIFY_CONTAINS(server.refusal("race.custom a=PING b=PING goal='PING => PONG'" + argument("setup", line)),
                            "is refused in a lesson or a race");
        QVERIFY(!QFile::exists(folder.path("ran")));
    }
};

LAB_SUITE(RaceFileTest)

} // namespace lab::test

#include "RaceFileTest.moc"
