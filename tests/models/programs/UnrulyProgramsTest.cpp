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
                        "Client A does not repeat itself: after the same replies, it sent DEL where it had sent GET.");
        const QByteArray endsEarlyOnce = "redis-cli GET a; mkdir '" + folder.word("again") + "' || redis-cli GET b";
        VERIFY_CONTAINS(
            tally(race("true", endsEarlyOnce, " goal='PING => PONG'")),
            "0 of 1. Client B does not repeat itself: after the same replies, it sent GET where it had sent nothing.");
        const QByteArray twoAtOnce = "bash -c 'exec 3<>/dev/tcp/127.0.0.1/6379 4<>/dev/tcp/127.0.0.1/6379; "
                                     "echo INCR a >&3; echo INCR b >&4; read <&3; read <&4'";
        VERIFY_CONTAINS(tally(race(twoAtOnce, "sleep 1", " goal='GET a => 1'")),
                        "Client A sends on several connections at once");
    }
};

LAB_SUITE(UnrulyProgramsTest)

} // namespace lab::test

#include "UnrulyProgramsTest.moc"
