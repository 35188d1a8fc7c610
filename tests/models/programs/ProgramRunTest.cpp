#include "models/programs/run/ProgramRun.h"
#include "models/programs/launch/RunningProgram.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class ProgramRunTest : public QObject {
    Q_OBJECT

    static QJsonObject runCommand(TestServer& server, const QByteArray& command, const QByteArray& more = {})
    {
        return server.result("program.run" + argument("command", command) + more);
    }

    static programs::RunResult runConfined(TestServer& server, const QByteArray& name, const QByteArray& text)
    {
        return programs::runProgram(programs::Launch::confined({name, text}), server.client(), {});
    }

    /// Puts a folder first on PATH for as long as the returned guard lives.
    static auto withPathStartingAt(const QByteArray& folder)
    {
        const QByteArray before = qgetenv("PATH");
        qputenv("PATH", folder + ':' + before);
        return qScopeGuard([before] { qputenv("PATH", before); });
    }

private slots:
    void runsCodeWithAFixedAddress_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("Python") << python("r.set('a', 1); print(r.incr('a'))");
        QTest::newRow("PHP") << php("$r->auth('fixed'); $r->set('a', 1); echo $r->incr('a'), PHP_EOL;");
        QTest::newRow("JavaScript") << QByteArray("node -e 'const r = require(\"redis\").createClient(); r.connect()"
                                                  ".then(async () => { await r.set(\"a\", 1); "
                                                  "console.log(await r.incr(\"a\")); await r.quit(); })'");
        QTest::newRow("RESP3") << QByteArray("redis-cli -3 SET a 1 >/dev/null && redis-cli -3 -h localhost INCR a");
    }

    void runsCodeWithAFixedAddress()
    {
        QFETCH(QByteArray, command);
        TestServer server;
        const QJsonObject result = runCommand(server, command);
        QCOMPARE(result["output"].toString(), "2\n");
        QCOMPARE(result["status"].toInt(-1), 0);
        VERIFY_CONTAINS(server.commands(), "SET a 1\n");
        QCOMPARE(server.ask("GET a"), "2");
    }

    void givesTheEnvironmentAndTheFolder()
    {
        TestServer server;
        const Folder folder;
        const QByteArray tell =
            "echo $REDIS_URL $REDIS_HOST $REDIS_PORT $KEYSPACE_LAB_CLIENT; pwd; cat; echo no >&2; exit 3";
        const QJsonObject result = runCommand(server, tell);
        QCOMPARE(result["output"].toString(),
                 "redis://127.0.0.1:6379 127.0.0.1 6379 A\n" + QDir::currentPath() + "\nno\n");
        QCOMPARE(result["status"].toInt(), 3);
        QCOMPARE(runCommand(server, "pwd", argument("folder", folder.word("")))["output"].toString(),
                 QDir(folder.path("")).path() + '\n');
        QCOMPARE(runCommand(server, "kill -9 $$")["status"].toInt(), 137);
        VERIFY_CONTAINS(server.refusal("program.run command=true folder=/no/such"), "/no/such is not a folder");
        VERIFY_CONTAINS(server.refusal("program.run command=' '"), "no command line");
    }

    void startsAFileWhateverItsName()
    {
        TestServer server;
        const Folder folder;
        for (const char* name : {"it's $(touch x) `a`.py", "-c.py", "买.PY"}) {
            const programs::Launch launch = programs::Launch::ofFile(QString::fromUtf8(folder.write(name, "print(7)")));
            QCOMPARE(programs::runProgram(launch, server.client(), {}).output, "7\n");
        }
        VERIFY_CONTAINS(failureOf([&] { programs::Launch::ofFile(folder.path("a.txt")); }), "It knows *.py, *.js");
        QCOMPARE(programs::Launch{"TOKEN=x /usr/bin/php src/cart.php secret"}.title(), "php cart.php");
    }

    void keepsAProgramFromOtherServersUnlessAsked()
    {
        TestServer server;
        TestServer real;
        const QByteArray write = "redis-cli -p " + QByteArray::number(real.listenOnTcp().port)
                                 + " INCR reached; redis-cli -s " + real.endpoint().socketPath.toUtf8()
                                 + " INCR reached; redis-cli -u $REDIS_URL INCR lab";
        runCommand(server, write);
        QCOMPARE(real.ask("DBSIZE"), "0");
        runCommand(server, write, " network=host");
        QCOMPARE(real.ask("GET reached"), "2");
        QCOMPARE(server.ask("GET lab"), "2");
    }

    void runsNothingWithoutBubblewrap()
    {
        TestServer server;
        const Folder folder;
        QFile(folder.write("bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n"))
            .setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        const auto broken = withPathStartingAt(folder.word(""));
        const QByteArray touch = "touch " + folder.word("ran");
        const QString refusal = server.refusal("program.run" + argument("command", touch));
        VERIFY_CONTAINS(refusal, "No permissions to create new namespace");
        VERIFY_CONTAINS(refusal, "network=host");
        VERIFY_CONTAINS(failureOf(programs::requireConfinement), "only when bubblewrap confines them");
        qputenv("PATH", folder.word("empty"));
        VERIFY_CONTAINS(server.refusal("program.run" + argument("command", touch)), "apt install bubblewrap");
        QVERIFY(!QFile::exists(folder.path("ran")));
        runCommand(server, "/bin/" + touch, " network=host");
        QVERIFY(QFile::exists(folder.path("ran")));
    }

    void namesAMissingPackage()
    {
        TestServer server;
        const auto problemOf = [&](const QByteArray& command) {
            return runCommand(server, command)["problem"].toString();
        };
        VERIFY_CONTAINS(problemOf("python3 -S -c 'import redis'"), "sudo apt install python3-redis");
        VERIFY_CONTAINS(problemOf("php -n -d display_errors=1 -r 'new Redis();'"), "sudo apt install php-redis");
        VERIFY_CONTAINS(problemOf("cd /; node -e 'require(\"ioredis\")'"), "npm install ioredis");
        VERIFY_CONTAINS(problemOf("PATH=/none php a.php"), "sudo apt install php-cli");
    }

    void leavesNoProcess_data()
    {
        QTest::addColumn<bool>("hostNetwork");
        QTest::newRow("own") << false;
        QTest::newRow("host") << true;
    }

    void leavesNoProcess()
    {
        QFETCH(bool, hostNetwork);
        TestServer server;
        const MarkedSleep sleep;
        const QByteArray children = "(setsid " + sleep.command() + " &); " + sleep.command() + " & ";
        const QByteArray network = hostNetwork ? " network=host" : "";
        QCOMPARE(runCommand(server, children + "sleep 0.1", network)["status"].toInt(-1), 0);
        QCOMPARE(sleep.count(), 0);

        QProcess lab;
        lab.start(PROGRAM_PATH, {"run", "-"});
        lab.write("program.run" + argument("command", children + "wait") + network + '\n');
        QTRY_COMPARE(sleep.count(), 2);
        lab.kill();
        QVERIFY(lab.waitForFinished());
        QTRY_COMPARE(sleep.count(), 0);
    }

    void holdsEachStepAndStops()
    {
        TestServer server;
        QStringList seen;
        const auto admits = [&](const Commands& step) {
            seen << step.front().toLine() + ".." + step.back().toLine() + " with " + server.ask("MGET a b");
            if (seen.size() == 4)
                server.client().cancellation().request();
            return seen.size() < 4;
        };
        const programs::RunResult result = programs::runProgram(
            {php("$r->ping(); $r->set('a', 1); $r->multi()->incr('a')->incr('b')->exec(); echo 'so far';"
                 "$r->pipeline()->incr('a')->incr('b')->exec();")},
            server.client(), {.admits = admits});
        QVERIFY(!result.status);
        QCOMPARE(result.output, "so far");
        QCOMPARE(seen.mid(1, 2), (QStringList{"MULTI..EXEC with 1 nil", "INCR a..INCR a with 2 1"}));
        QCOMPARE(server.ask("MGET a b"), "3 1");
    }

    void keepsBothEndsOfALongOutput()
    {
        TestServer server;
        const QString output = runCommand(server, "seq 1000000")["output"].toString();
        QVERIFY(output.startsWith("1\n2\n") && output.endsWith("999999\n1000000\n") && output.contains("\n…\n"));
        QVERIFY(output.size() <= programs::RunningProgram::mostOutputBytes);
    }

    void remarksAsAReviewerWould_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("remarks");
        const auto row = [](const char* code, const char* remarks) { QTest::newRow(code) << code << remarks; };
        row("for ($i = 0; $i < 50; $i++) $r->set('k' . $i, 1);", "pipeline lesson:programs#6");
        row("for ($i = 0; $i < 50; $i++) $r->hGetAll('k' . $i);", "pipeline lesson:programs#6");
        row("$p = $r->pipeline(); for ($i = 0; $i < 50; $i++) $p->set('k' . $i, 1); $p->exec();", "");
        row("for ($i = 0; $i < 9; $i++) $r->get('poll');", "");
        row("$r->keys('*');", "keys lesson:programs#7");
        row("$r->set('n', $r->get('n') + 1);", "watch race:lost-update");
        row("$r->hGet('h', 'a'); $r->multi()->hIncrBy('h', 'a', 1)->exec();", "watch race:lost-update");
        row("$r->watch('n'); $r->get('n'); $r->multi()->set('n', 1)->exec();", "");
        row("$r->multi()->get('n')->del('n')->exec(); $r->get('a'); $r->set('b', 1);", "");
        row("$r->set('l', 1, ['nx', 'ex' => 9]); $r->get('n'); $r->set('n', 1); $r->del('l');", "");
        row("$r->set('l', 1, ['nx', 'ex' => 9]); $r->get('l'); $r->del('l');", "watch race:stolen-unlock");
        row("$r->setnx('l', 1); $r->expire('l', 9);", "expiry race:immortal-lock");
        row("$r->incr('c'); $r->ttl('c'); $r->expire('c', 9);", "expiry race:immortal-limit");
        row("$r->multi()->incr('c')->expire('c', 9)->exec();", "");
        row("$r->get('session'); $r->expire('session', 9);", "");
        row("$r->xAdd('s', '*', ['a' => 1]); $r->xInfo('STREAM', 's'); $r->script('load', 'return 1'); $r->info();",
            "");
    }

    void remarksAsAReviewerWould()
    {
        QFETCH(QString, code);
        TestServer server;
        const QJsonObject result = runCommand(server, php(code.toUtf8()));
        QCOMPARE(result["output"].toString(), "");
        QStringList found;
        for (const QJsonValue remark : result["remarks"].toArray())
            found << remark["kind"].toString() + u' ' + remark["link"].toString();
        QTEST(found.join(", "), "remarks");
    }

    void confinesSomebodyElsesProgram()
    {
        TestServer server;
        const Folder folder;
        qputenv("LAB_SECRET", "secret");
        const programs::RunResult result =
            runConfined(server, "a b.sh",
                        "redis-cli INCR n; ls; echo \"[$LAB_SECRET]\"; tail -n +3 /proc/net/dev | wc -l\n"
                        "for path in '"
                            + folder.write("other.py", "x") + "' '" + QDir::homePath().toUtf8()
                            + "' /home /run /var; do test -e \"$path\" && echo $path; done\n"
                              "for path in / /usr /etc /dev; do touch $path/x 2>/dev/null && echo $path; done\n"
                              "head -c 50000000 /dev/zero >/tmp/big 2>/dev/null || echo full\n");
        qunsetenv("LAB_SECRET");
        QCOMPARE(result.output, "1\na b.sh\n[]\n1\nfull\n");
        QCOMPARE(failureOf(programs::requireConfinement), "");
    }

    void letsAConfinedModuleImportTheSystemsLibrary()
    {
        TestServer server;
        const QByteArray module = "import { createClient } from 'redis';\nconst r = createClient();\n"
                                  "await r.connect();\nconsole.log(await r.incr('n'));\nawait r.quit();\n";
        QCOMPARE(runConfined(server, "a.mjs", module).output, "1\n");
    }

    void limitsAConfinedProgram()
    {
        TestServer server;
        const MarkedSleep sleep;
        VERIFY_CONTAINS(
            runConfined(server, "a.sh", "for i in $(seq 300); do " + sleep.command() + " & done; wait").summary(),
            "more than 256 processes");
        QCOMPARE(sleep.count(), 0);
        VERIFY_CONTAINS(runConfined(server, "a.py", "import time\nkept = b'x' * 700_000_000\ntime.sleep(60)").summary(),
                        "more than 512 MB");
        server.ask("SET stock 3");
        QCOMPARE(runConfined(server, "Buy.java", readFile(SOURCE_PATH "/tests/programs/Buy.java")).output, "left 2\n");
    }

    void runsOnlyOnAWritableSandbox()
    {
        const TestServer server;
        const Folder folder;
        const QString script =
            folder.write("script", "program.run" + argument("command", "touch " + folder.word("ran")));
        for (const QStringList& options : {QStringList{"--url", server.url()}, QStringList{"--read-only"}})
            QCOMPARE(QProcess::execute(PROGRAM_PATH, QStringList{"run", script} + options), 1);
        QVERIFY(!QFile::exists(folder.path("ran")));
    }
};

LAB_SUITE(ProgramRunTest)

} // namespace lab::test

#include "ProgramRunTest.moc"
