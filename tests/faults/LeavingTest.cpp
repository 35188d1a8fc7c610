#include "models/actions/Script.h"
#include "models/redis/client/Collections.h"
#include "tests/support/Folder.h"
#include "tests/support/Proxy.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"
#include "widgets/shell/Appearance.h"
#include "widgets/tools/commandline/CommandLine.h"
#include "widgets/tools/commandline/CommandsPanel.h"
#include "widgets/tools/connections/ConnectionCommands.h"

#include <QPushButton>

namespace lab::test {

class LeavingTest : public QObject {
    Q_OBJECT

    /// Starts a long job, and returns while it runs.
    static void start(TestWindow& app, const QByteArray& job)
    {
        ServerView& serverView = app.window().serverView();
        if (job.startsWith("open ")) {
            serverView.open(job.mid(5));
        } else if (job.startsWith("press ")) {
            serverView.open(job.split(' ')[1]);
            app.settle();
            serverView.findChild<QPushButton*>(job.split(' ')[2])->click();
        } else if (const ScriptStep step = *parseStep(job); std::holds_alternative<Command>(step)) {
            serverView.server().send(std::get<Command>(step));
        } else {
            app.agreeToWrites();
            serverView.server().perform(std::get<Invocation>(step));
        }
        int busyLooks = 0;
        QVERIFY(QTest::qWaitFor([&] {
            return !app.window().isSettled()
                   && ++busyLooks > (job.contains("races") || job.endsWith("traffic") ? 0 : 5);
        }));
    }

    static qsizetype childProcesses()
    {
        qsizetype count = 0;
        for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile children("/proc/self/task/" + thread + "/children");
            count += children.open(QIODevice::ReadOnly) ? children.readAll().count(' ') : 0;
        }
        return count;
    }

    std::optional<TestServer> m_server;
    Folder m_files;

private slots:
    void initTestCase()
    {
        m_server.emplace();
        Commands writes;
        for (int number = 0; number < 40'000; ++number) {
            const QByteArray name = QByteArray::number(number);
            writes.insert(writes.end(),
                          {Command("HSET", "login:", name, "u"), Command("ZADD", "recent:", number, name),
                           Command("SADD", "user:star:followers", name), Command("SET", "key:" + name, 1)});
        }
        tryInRounds(m_server->other(), writes);
        QByteArray table;
        for (int number = 0; number < 100'000; ++number)
            table += 'm' + QByteArray::number(number) + ",1\n";
        m_files.write("table.csv", table);
        for (int number = 0; number < 200; ++number)
            m_files.write("answers/" + QString::number(number), "# Keyspace Lab answers, format 1\n");
        m_server->run("data.export match=key:* file=" + m_files.word("keys.jsonl"));
    }

    void cleanupTestCase() { m_server.reset(); }

    void closingOrSwitchingEndsEachLongJob_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::addColumn<bool>("switches");
        for (const QByteArray& job : QByteArrayList{"open keys",
                                                    "open overview",
                                                    "open doctor",
                                                    "open tags",
                                                    "sessions.clean limit=0",
                                                    "timeline.post user=star text=x",
                                                    "data.export file=#/old.jsonl",
                                                    "data.import replace=yes file=#/keys.jsonl",
                                                    "keys.delete prefix=key:1",
                                                    "visitors.simulate date=2021-01-01 users=20000000",
                                                    "press visitors million",
                                                    "press timeline celebrity",
                                                    "press races explore",
                                                    "race.explore name=lost-update clients=6",
                                                    "lesson.verify name=locks",
                                                    "lesson.grade name=tour answers=#/answers out=#/old.jsonl",
                                                    "press limiter traffic",
                                                    "data.importTable as=zset key=lb:t file=#/table.csv",
                                                    "BLPOP nothing 0",
                                                    "leaderboard.top board=b"}) {
            for (const bool switches : {false, true})
                QTest::newRow(job + (switches ? ", switching" : ", closing")) << job << switches;
        }
    }

    void closingOrSwitchingEndsEachLongJob()
    {
        QFETCH(QByteArray, job);
        QFETCH(bool, switches);
        m_files.write("old.jsonl", "older");
        const qsizetype processes = childProcesses();
        const Proxy slow(m_server->endpoint(), std::chrono::milliseconds(job.startsWith("leaderboard") ? 400 : 16));
        {
            const bool isDemonstration = job.endsWith("traffic") || job.startsWith("visitors.simulate");
            TestWindow app("--pane console " + (isDemonstration ? QString() : "--url " + slow.url()));
            start(app, job.replace("#/", m_files.word("") + '/'));
            if (switches) {
                const QPointer<OpenServer> old = &app.window().server();
                emit app.window().findChild<ConnectionCommands*>()->chosen({});
                QTRY_VERIFY(old.isNull());
                app.window().serverView().open("checkin");
                QVERIFY(app.settle());
                QCOMPARE(app.obstacle(), "");
            }
            QVERIFY(app.window().close());
        }
        QCOMPARE(childProcesses(), processes);
        QTRY_COMPARE(m_server->ask("CLIENT LIST").count("addr="), 4); // its own two, each with an addr and a laddr
        QCOMPARE(m_server->ask("HLEN login:"), m_server->ask("ZCARD recent:"));
        QCOMPARE(m_files.read("old.jsonl"), "older");
    }

    /// These two fail reliably only under the sanitizers.
    void aTypedCommandEndsWithItsCommandLine()
    {
        const auto english = qScopeGuard([] { useLanguage(Language::English); });
        TestServer server;
        TestWindow app(server, "--pane checkin");
        const QPointer<CommandLine> line = &app.find<CommandLine>();
        QTest::keyClicks(line, "BLPOP never 0\r");
        emit app.window().findChild<AppearanceMenu*>()->languageChosen(Language::Chinese);
        QTRY_VERIFY(line.isNull());
        server.ask("BLPOP never 0.3"); // holds the window up for as long as the old line would wait to speak
        app.typeCommand("SET next 1");
        QTRY_COMPARE(server.ask("GET next"), "1");
    }

    void aViewTakesItsEditorAlongAndWritesNothing()
    {
        TestServer server;
        server.ask("ZADD lb:b 5 ann");
        for (const auto& [arguments, name, column] : {std::tuple("--pane leaderboard", "Chart of the leaders", 2),
                                                      std::tuple("--pane keys --show key=lb:b", "Elements", 2)}) {
            TestWindow app(server, arguments);
            QAbstractItemView& view = app.view(name);
            view.edit(view.model()->index(0, column));
            QVERIFY(app.shows("editor"));
        }
        QCOMPARE(server.ask("ZRANGE lb:b 0 -1 WITHSCORES"), "ann 5");
    }

    void closingLeavesASnapshotAndTheSandboxWhole_data()
    {
        QTest::addColumn<QByteArray>("job");
        QTest::newRow("saving") << QByteArray("snapshot.save name=a replace=yes");
        QTest::newRow("restoring") << QByteArray("snapshot.restore name=a");
    }

    void closingLeavesASnapshotAndTheSandboxWhole()
    {
        QFETCH(QByteArray, job);
        const auto tidy = qScopeGuard([] { QDir(SandboxFolder::standardPath()).removeRecursively(); });
        const qsizetype processes = childProcesses();
        {
            TestWindow app("--sandbox --pane console");
            app.ask("EVAL \"for n=1,50000 do redis.call('SET', n, n) end\" 0");
            app.window().server().perform(std::get<Invocation>(*parseStep("snapshot.save name=a")));
            QTRY_VERIFY_WITH_TIMEOUT(app.window().server().isIdle(), 60'000);
            app.ask("SET later 1");
            start(app, job);
            QVERIFY(app.window().close());
        }
        QCOMPARE(childProcesses(), processes);
        TestWindow app("--sandbox --pane console");
        const auto earlierKeys = [&] { return app.ask("DBSIZE").toInt() - app.ask("EXISTS later").toInt(); };
        QCOMPARE(earlierKeys(), 50'000);
        app.ask("FLUSHDB");
        app.window().server().perform(std::get<Invocation>(*parseStep("snapshot.restore name=a")));
        QTRY_COMPARE_WITH_TIMEOUT(earlierKeys(), 50'000, 60'000);
    }
};

LAB_SUITE(LeavingTest)

} // namespace lab::test

#include "LeavingTest.moc"
