#include "app/Preferences.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"
#include "widgets/controls/Placeholder.h"

#include <QDirIterator>
#include <QProcess>
#include <QPushButton>

namespace lab::test {

class StorageFaultsTest : public QObject {
    Q_OBJECT

    static void startOnTheKeptSandbox(QProcess& process) { process.start(PROGRAM_PATH, {"run", "-", "--sandbox"}); }

    static bool isAlive(const QByteArray& id)
    {
        QFile commandLine("/proc/" + id + "/cmdline");
        return commandLine.open(QIODevice::ReadOnly) && !commandLine.readAll().isEmpty();
    }

    static QByteArray lineOf(QProcess& process)
    {
        while (!process.canReadLine() && process.waitForReadyRead()) {
        }
        return process.readLine().trimmed();
    }

    static void pressRemedy(TestWindow& app, const QString& label)
    {
        for (QPushButton* button : app.find<Placeholder>().findChildren<QPushButton*>()) {
            if (button->text() == label)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

private slots:
    void cleanup() { QDir(QFileInfo(SandboxFolder::standardPath()).path()).removeRecursively(); }

    void aHundredKillsInMidEditLoseNothingAndLeaveNoServer()
    {
        QRandomGenerator random(1);
        int acknowledged = 0;
        for (int kill = 0; kill <= 100; ++kill) {
            QProcess process;
            startOnTheKeptSandbox(process);
            process.write("SCARD tag:t:post\n");
            const int stored = lineOf(process).split(' ').last().toInt();
            Client client({.socketPath = SandboxFolder::standardPath() + "/redis.sock"});
            QVERIFY2(stored == acknowledged || stored == acknowledged + 1, process.readAllStandardError());
            QCOMPARE(client.call("DBSIZE").toInteger(), stored > 0 ? stored + 1 : 0); // no link is half there
            const QByteArray server = QRegularExpression(R"(process_id:(\d+))")
                                          .match(QString::fromLatin1(client.call("INFO", "server").toBytes()))
                                          .captured(1)
                                          .toLatin1();
            QVERIFY(isAlive(server));

            for (int post = stored; post < stored + 400; ++post)
                process.write("tags.link tag=t post=" + QByteArray::number(post) + '\n');
            QVERIFY(process.waitForReadyRead());
            QThread::usleep(random.bounded(3000));
            process.kill();
            QVERIFY(process.waitForFinished());
            acknowledged = stored + static_cast<int>(process.readAll().count("OK\n"));
            QTRY_VERIFY(!isAlive(server));
        }
        QVERIFY(acknowledged > 100);
    }

    void aKilledWindowLeavesNoServerAndLosesNoEdit()
    {
        const Endpoint sandbox{.socketPath = SandboxFolder::standardPath() + "/redis.sock"};
        for (int kill = 1; kill <= 10; ++kill) {
            QProcess window;
            window.start(PROGRAM_PATH, {"--pane", "sessions"}); // which is busy writing its demo data at first
            QTRY_COMPARE(failureOf([&] { Client(sandbox).call("PING"); }), "");
            QCOMPARE(Client(sandbox).call("INCR", "edits").toInteger(), kill);
            window.kill();
            QVERIFY(window.waitForFinished());
            QTRY_VERIFY(failureOf([&] { Client(sandbox).call("PING"); }).contains("refused"));
        }
    }

    void aKillAtAnyMomentOfTheLaunchLeavesASandboxThatOpens()
    {
        for (unsigned long microseconds = 0; microseconds < 80'000; microseconds += 4000) {
            QProcess process;
            startOnTheKeptSandbox(process);
            QThread::usleep(microseconds);
            process.kill();
            QVERIFY(process.waitForFinished());
        }
        // As a kill between creating it and writing to it leaves it.
        QDir().mkpath(SandboxFolder::standardPath());
        QFile lock(SandboxFolder::standardPath() + "/sandbox.lock");
        QVERIFY(lock.open(QIODevice::WriteOnly)
                && lock.setFileTime(QDateTime::currentDateTime().addSecs(-5), QFile::FileModificationTime));
        TestWindow app("--sandbox --pane tags");
        QCOMPARE(app.figure("posts") + app.notice("toast"), "18");
    }

    void ofTwoLaunchesAtOnceOneGetsTheSandbox()
    {
        for (int round = 1; round <= 15; ++round) {
            std::array<QProcess, 2> both;
            for (QProcess& process : both)
                startOnTheKeptSandbox(process);
            QByteArrayList answers;
            for (QProcess& process : both) {
                process.write("INCR launches\n");
                answers << lineOf(process);
            }
            QCOMPARE(answers.join(), "(integer) " + QByteArray::number(round));
            for (QProcess& process : both) {
                process.closeWriteChannel();
                process.waitForFinished();
            }
            QVERIFY(QByteArray(both[0].readAllStandardError() + both[1].readAllStandardError()).contains("in use"));
        }
    }

    void aDamagedFolderIsKeptAndThereIsAWayOn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("its data") << "appendonly.aof"
                                  << "Set it aside";
        QTest::newRow("its notes") << "sandbox.json"
                                   << "Set it aside";
        QTest::newRow("for now") << "sandbox.json"
                                 << "Use a throwaway";
    }

    void aDamagedFolderIsKeptAndThereIsAWayOn()
    {
        QFETCH(QString, file);
        QFETCH(QString, remedy);
        const QDir folder(SandboxFolder::standardPath());
        QVERIFY(folder.mkpath("."));
        writeFile(folder.filePath(file), "damaged\n");
        TestWindow app("--sandbox --pane tags");
        VERIFY_CONTAINS(app.obstacle(), "The sandbox cannot start");
        pressRemedy(app, remedy);
        QTRY_COMPARE(app.obstacle(), "");
        QTRY_COMPARE(app.figure("posts"), "18");
        QCOMPARE(app.window().server().sandbox()->folder().isKept(), remedy == "Set it aside");

        QByteArray kept;
        for (QDirIterator files(QFileInfo(folder.path()).path(), {file + u'*'}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            kept += readFile(files.next());
        QVERIFY(kept.contains("damaged\n"));
    }

    void damagedNotesCostNoData()
    {
        TestWindow("--sandbox --pane counters").typeCommand("counters.set name=kept value=7");
        writeFile(SandboxFolder::standardPath() + "/sandbox.json", "damaged\n");
        TestWindow app("--sandbox --pane counters");
        pressRemedy(app, "Set it aside");
        QTRY_COMPARE(app.obstacle(), "");
        QCOMPARE(app.ask("GET counter:kept"), "7");
    }

    void aFullFolderIsNamedAndLosesNoAcknowledgedEdit()
    {
        // A limit on the size of files stands in for a full disk, which a test cannot mount.
        const Folder scripts;
        const QByteArray chosen = qgetenv("KEYSPACE_LAB_SERVER");
        const auto putBack = qScopeGuard([&] { qputenv("KEYSPACE_LAB_SERVER", chosen); });
        const QByteArray limited = scripts.write("limited", "#!/bin/sh\ntrap '' XFSZ\nulimit -f 200\nexec '"
                                                                + Sandbox::findProgram().toUtf8() + "' \"$@\"\n");
        QFile::setPermissions(limited, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("KEYSPACE_LAB_SERVER", limited);

        TestWindow app("--sandbox --pane counters");
        app.typeCommand("counters.set name=kept value=7");
        app.typeCommand("SET large x");
        failureOf([&] { Client(app.window().server().endpoint()).call("SET", "large", QByteArray(300'000, 'x')); });
        QTRY_VERIFY2(app.obstacle().contains("disk is full"), qPrintable(app.obstacle()));
        qputenv("KEYSPACE_LAB_SERVER", chosen);
        pressRemedy(app, "Try again");
        QTRY_VERIFY(app.window().server().state() == OpenServer::State::Online);
        QTRY_COMPARE(app.obstacle(), "");
        QCOMPARE(app.ask("MGET counter:kept large"), "7 x");
    }

    void damagedSettingsAreKeptAndNamed_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("no INI") << QByteArray("\x7f\x01 not settings\n[window\n");
        QTest::newRow("zeros") << QByteArray(4096, '\0');
        QTest::newRow("a bad value") << QByteArray("[General]\nformat=1\n[layouts]\nsandbox\\tags.ofTag=tag\n");
    }

    void damagedSettingsAreKeptAndNamed()
    {
        QFETCH(QByteArray, contents);
        const Folder home;
        home.write("settings.ini", contents);
        {
            Preferences preferences(home.path("settings.ini"));
            TestWindow app("--pane tags", &preferences);
            VERIFY_CONTAINS(app.notice("toast"), "settings.ini");
            QCOMPARE(app.figure("posts"), "18");
            app.choose("appearance", "Dark");
        }
        const QString kept = QFile::exists(home.path("settings.ini.damaged")) ? "settings.ini.damaged" : "settings.ini";
        QVERIFY(readFile(home.path(kept)).contains(contents.right(12)));
        QVERIFY(Preferences(home.path("settings.ini")).appearance().scheme == Scheme::Dark);
    }

    void settingsThatCannotBeSavedAreNamed()
    {
        const Folder home;
        home.write("a file", {});
        Preferences preferences(home.path("a file/settings.ini"));
        TestWindow app("--pane tags", &preferences);
        app.choose("appearance", "Light");
        QTRY_VERIFY(app.notice("toast").contains("cannot be saved"));
    }
};

LAB_SUITE(StorageFaultsTest)

} // namespace lab::test

#include "StorageFaultsTest.moc"
