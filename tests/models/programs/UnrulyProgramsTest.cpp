#include "tests/models/programs/ProgramRacing.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"

namespace lab::test {

/// Races of programs that wait, retry, crash, never end or do not repeat themselves.
class UnrulyProgramsTest : public ProgramRacing {
    Q_OBJECT

private slots:
    void initTestCase() { m_server.emplace(); }
    void cleanupTestCase() { QCOMPARE(m_server->ask("DBSIZE"), "0"); }

    void reportsACrashWithItsMessage()
    {
        const QJsonObject result = race(python("r.incr('n'); {}['price']"), "true", " goal='GET n => 1'");
        QCOMPARE(verdict(result), "1 of 1: Client A: It ended with status 1: KeyError: 'price'");
        VERIFY_CONTAINS(result["programs"][0]["output"].toString(), "Traceback");
    }

    void copesWithConnectionsTokensClocksAndASlowStart()
    {
        const QByteArray buy =
            php("$w = new Redis(); $w->connect('127.0.0.1'); $r->set('order:' . uniqid('', true), microtime());"
                "if ($r->get('stock') > 0) $w->decr('stock');");
        QCOMPARE(tally(race(buy, "sleep 0.4; " + buy, oneInStock)), "2 of 4");
    }

    void letsABlockedCommandWaitForTheOthers()
    {
        const QByteArray worker = php("while ($job = $r->blPop(['jobs'], 100)) $r->sAdd('done', $job[1]);");
        const QByteArray producer = php("$r->rPush('jobs', 'x'); $r->sAdd('sent', 'x');");
        QCOMPARE(verdict(race(worker, producer, " goal='SMEMBERS done => x' all=yes")), "passes");
        // The worker is woken, and then looks before the producer has noted the job.
        const QByteArray hasty = php("$r->blPop(['jobs'], 0); exit($r->sIsMember('sent', 'x') ? 0 : 1);");
        QCOMPARE(tally(race(hasty, producer, " goal='LLEN jobs => 0'")), "2 of 4");

        const QByteArray endless = php("while (true) $r->sAdd('done', $r->blPop(['jobs'], 0)[1]);");
        VERIFY_CONTAINS(tally(race(endless, producer, " goal='SCARD done => 1' timeout=4")),
                        "Client A: It never ends: it waits in BLPOP jobs 0");
    }

    void stopsAWorkerThatTheGoalCallsEndless()
    {
        const QByteArray goal = " goal='SCARD done => 1' goal='programs.status A => (nil)'";
        const QByteArray producer = php("$r->rPush('jobs', 'x');");
        for (const char* loop : {"if ($job = $r->blPop(['jobs'], 5)) $r->sAdd('done', $job[1]);",
                                 "if ($job = $r->lPop('jobs')) $r->sAdd('done', $job); else usleep(1000);"})
            QCOMPARE(verdict(race(php(QByteArray("while (true) ") + loop), producer, goal)), "passes");
        QCOMPARE(
            verdict(race(
                php("$r->sAdd('done', 1); stream_socket_accept(stream_socket_server('tcp://127.0.0.1:8080'), 99);"),
                producer, goal)),
            "passes");
        VERIFY_CONTAINS(verdict(race("redis-cli BLPOP jobs 0", "exit 3", goal)), "Client B: It ended with status 3.");
    }

    void findsAMessageThatCameTooEarly()
    {
        const QByteArray subscriber =
            python("p = r.pubsub(ignore_subscribe_messages=True); p.subscribe('news'); p.get_message(timeout=9)\n"
                   "if p.get_message(timeout=3): r.incr('heard')");
        const QJsonObject result = race(subscriber, php("$r->publish('news', 1);"), " goal='GET heard => 1'");
        QCOMPARE(tally(result), "1 of 2");
        QCOMPARE(stepsOf(result), "B PUBLISH news 1, A SUBSCRIBE news");
    }

    void tellsARetryLoopFromAFewRepeats()
    {
        const QByteArray twice = php("$r->get('x'); $r->get('x'); $r->get('x'); $r->set('y', 1);");
        QCOMPARE(
            tally(race(twice, php("$r->set('z', $r->get('y') ? 'late' : 'early');"), " goal='GET z => early' all=yes")),
            "1 of 15");
        const QByteArray locked = php("while (!$r->setnx('lock', uniqid())) { $r->ttl('lock'); usleep(1000); }"
                                      "$r->set('n', $r->get('n') + 1); $r->del('lock');");
        QCOMPARE(verdict(raceCopies(locked, " goal='GET n => 2'")), "passes");
        const QByteArray brief = php("while (!$r->setnx('lock', 1)) usleep(1000); $r->del('lock');");
        QCOMPARE(verdict(raceCopies(brief, argument("c", brief) + " goal='DBSIZE => 0'")), "passes");
        const QByteArray counting =
            php("while (!$r->setnx('lock', 1)) $r->incr('retries'); $r->set('n', $r->get('n') + 1); $r->del('lock');");
        QCOMPARE(verdict(raceCopies(counting, " goal='GET n => 2'")), "passes");
        const QByteArray writing = php("while ($r->incr('lock') > 1) $r->decr('lock'); $r->decr('lock');");
        VERIFY_CONTAINS(tally(raceCopies(writing, " goal='GET lock => 0'")), "which was held, in a loop that writes");
    }

    void findsARaceBehindRepeatedReads()
    {
        const QByteArray add = "if ($r->get('n') !== false) $r->set('n', $r->get('n') + 1);";
        const QByteArray goal = " setup='SET n 0' setup='SET session x EX 3600' goal='GET n => 2'";
        for (const char* before :
             {"for ($i = 0; $i < 20; $i++) if (!$r->get('session')) exit(1);",
              "$r->setnx('session', 0); for ($i = 0; $i < 8; $i++) { $r->get('vat'); $r->incr('i' . getmypid()); }"}) {
            const QJsonObject result = race(php(before + add), php(add), goal);
            QCOMPARE(verdict(result), R"(2 of 6: GET n gives "1", not 2)");
        }
        VERIFY_CONTAINS(
            verdict(race(php("while (!$r->get('go')) usleep(1000);" + add), php("$r->set('go', 1);" + add), goal)),
            R"(GET n gives "1", not 2)");
    }

    void passesCorrectLoops_data()
    {
        QTest::addColumn<QByteArray>("a");
        QTest::addColumn<QByteArray>("b");
        const auto copies = [](const char* name, const QByteArray& command) {
            QTest::newRow(name) << command << command;
        };
        const QByteArray addAndUnlock = "$r->set('n', $n + 1); $r->del('lock');";
        copies("a lock in Lua",
               python("take = r.register_script(\"return redis.call('SET', KEYS[1], 1, 'NX', 'EX', 30)\")\n"
                      "free = r.register_script(\"return redis.call('DEL', KEYS[1])\")\n"
                      "while not take(['lock']): time.sleep(0.01)\nr.incr('n')\nassert free(['lock'])"));
        copies(
            "a timeout within a lock",
            php("while (!$r->set('lock', 1, ['nx', 'ex' => 30])) usleep(1000); $n = $r->get('n'); $r->blPop(['q'], 1);"
                + addAndUnlock));
        QTest::newRow("a poll by the clock")
            << php("while (!$r->zRangeByScore('due', '0', (string) microtime(true))) usleep(1000); $r->incrBy('n', 2);")
            << php("$r->zAdd('due', 1, 'job');");
        QTest::newRow("two timeouts") << php("if ($r->blPop(['reply'], 30)) $r->incrBy('n', 2);")
                                      << php("$r->blPop(['none'], 1); $r->rPush('reply', 1);");
        QTest::newRow("a subscription beside a command")
            << python("r.ping(); p = r.pubsub(); p.subscribe('news'); r.incr('n')") << php("$r->incr('n');");
    }

    void passesCorrectLoops()
    {
        QFETCH(QByteArray, a);
        QFETCH(QByteArray, b);
        QCOMPARE(verdict(race(a, b, " goal='GET n => 2'")), "passes");
    }

    void doesNotPassWhatDependsOnRealTime()
    {
        VERIFY_CONTAINS(tally(race(php("$r->set('k', 1, ['px' => 20]); usleep(100000); $r->get('k');"), "true",
                                   " goal='PING => PONG'")),
                        "A key expired by itself");
        const QByteArray late =
            "bash -c 'exec 3<>/dev/tcp/127.0.0.1/6379; echo BLPOP q 0 >&3; sleep 0.3; redis-cli RPUSH q 1'";
        VERIFY_CONTAINS(
            tally(race(late, php("$r->get('a'); sleep(2); $r->get('b');"), " goal='PING => PONG' timeout=8")),
            "Client A seemed to be waiting, and then sent RPUSH");
    }

    void saysThatTimeHasPassed()
    {
        const QJsonObject result =
            race(php("$r->blPop(['q'], 90); $r->incr('n');"), "true", " setup='SET k 1 EX 60' goal='EXISTS k => 1'");
        QCOMPARE(result["example"][1]["note"].toString(),
                 "Nobody could move, so " + durationText(std::chrono::seconds(90)) + " passed.");
    }

    void addsACrashOrAnExpiry()
    {
        const QByteArray limit = php("if ($r->incr('hits') == 1) $r->expire('hits', 60);");
        const QJsonObject crashed = raceCopies(limit, " goal='TTL hits => >0' hazard=crash");
        QCOMPARE(stepsOf(crashed), "A INCR hits, crashA EXPIRE hits 60, B INCR hits");
        const QByteArray locked = php("while (!$r->set('lock', 1, ['nx', 'ex' => 600])) usleep(1000);"
                                      "$r->set('n', $r->get('n') + 1); $r->del('lock');");
        // The lock of a client that has crashed expires, as nothing else can happen.
        QCOMPARE(verdict(raceCopies(locked, " goal='GET n => 1..2' hazard=crash")), "passes");
        const QByteArray window = php("$r->set('hits', 0, ['nx', 'ex' => 60]); $r->incr('hits');");
        QCOMPARE(stepsOf(race(window, "true", " goal='TTL hits => -2' hazard=expiry")).section(", ", 1),
                 "expiry , A INCR hits");
    }

    void stopsAProgramThatNeverEnds_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("reason");
        const QString late = "It was stopped, as it had not ended after 3 seconds.";
        QTest::newRow("silent") << QByteArray("wait") << late;
        QTest::newRow("in Lua") << QByteArray("redis-cli EVAL 'while true do end' 0") << late;
        QTest::newRow("retrying") << php("while (!$r->get('never')) usleep(10000);") << late;
        QTest::newRow("writing") << php("while (true) $r->incr('n');") << "It was stopped, as it had not ended after ";
    }

    void stopsAProgramThatNeverEnds()
    {
        QFETCH(QByteArray, command);
        QFETCH(QString, reason);
        const MarkedSleep sleep;
        const QJsonObject result =
            race("redis-cli INCR a", sleep.command() + " & " + command, " goal='GET a => 1' timeout=3");
        VERIFY_CONTAINS(tally(result), "1 of 1. Client B: " + reason);
        QCOMPARE(sleep.count(), 0);
    }

    void saysThatAProgramDoesNotRepeatItself()
    {
        const Folder folder;
        const QByteArray isFirst = "mkdir '" + folder.word("ran") + "' 2>/dev/null";
        VERIFY_CONTAINS(tally(race("if " + isFirst + "; then redis-cli GET n; else redis-cli DEL n; fi",
                                   "redis-cli INCR n", " goal='PING => PONG'")),
                        "Client A does not repeat itself: it sent DEL where an earlier run had sent GET.");
        const QByteArray endsEarlyOnce = "redis-cli GET a; mkdir '" + folder.word("again") + "' || redis-cli GET b";
        VERIFY_CONTAINS(tally(race("true", endsEarlyOnce, " goal='PING => PONG'")),
                        "0 of 1. Client B does not repeat itself: it sent GET where an earlier run had sent nothing.");
        const QByteArray twoAtOnce = "bash -c 'exec 3<>/dev/tcp/127.0.0.1/6379 4<>/dev/tcp/127.0.0.1/6379; "
                                     "echo INCR a >&3; echo INCR b >&4; read <&3; read <&4'";
        VERIFY_CONTAINS(tally(race(twoAtOnce, "sleep 1", " goal='GET a => 1'")),
                        "Client A sends on several connections at once");
    }
};

LAB_SUITE(UnrulyProgramsTest)

} // namespace lab::test

#include "UnrulyProgramsTest.moc"
