#include "models/teaching/races/ProgramExplorer.h"
#include "models/teaching/races/RaceActions.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <set>

namespace lab::test {

class ProgramRacesTest : public QObject {
    Q_OBJECT

    static constexpr const char* oneInStock = " setup='SET stock 1' goal='GET stock => 0'";

    QJsonObject race(const QByteArray& a, const QByteArray& b, const QByteArray& more)
    {
        return m_server->result("race.programs" + argument("a", a) + argument("b", b) + more);
    }

    QJsonObject raceCopies(const QByteArray& command, const QByteArray& more) { return race(command, command, more); }

    static QString tally(const QJsonObject& result)
    {
        return QStringLiteral("%1 of %2").arg(result["violations"].toInt()).arg(result["orders"].toInt())
               + (result["complete"].toBool() ? QString() : ". " + result["reason"].toString());
    }

    /// Returns "passes" for a race that is complete and has no failing order, and else what is wrong.
    static QString verdict(const QJsonObject& result)
    {
        return result["complete"].toBool() && result["violations"] == 0
                   ? "passes"
                   : tally(result) + ": " + result["story"].toString();
    }

    static QString stepsOf(const QJsonObject& result)
    {
        QStringList steps;
        for (const QJsonValue step : result["example"].toArray())
            steps << step["turn"].toString() + u' ' + step["command"].toString();
        return steps.join(", ");
    }

    std::optional<TestServer> m_server;

private slots:
    void initTestCase() { m_server.emplace(); }
    void cleanupTestCase() { QCOMPARE(m_server->ask("DBSIZE"), "0"); }

    void countsEveryOrder()
    {
        const QByteArray all = oneInStock + QByteArray(" all=yes");
        QCOMPARE(tally(raceCopies(testProgram("python3", "buy.py naive"), all)), "12 of 16");
        QCOMPARE(tally(raceCopies(testProgram("php", "buy.php"), all)), "12 of 16");
        QCOMPARE(tally(raceCopies(testProgram("python3", "buy.py watch"), all)), "0 of 20");
        QCOMPARE(verdict(raceCopies(testProgram("python3", "buy.py lua"), all)), "passes");
        const QJsonObject locked = raceCopies(testProgram("python3", "buy.py lock"), all);
        QCOMPARE(verdict(locked), "passes");
        VERIFY_CONTAINS(locked["coverage"].toString(), "retry waited");
    }

    void runsOneOrderOfEachClassByDefault()
    {
        const QJsonObject result = raceCopies(testProgram("php", "buy.php"), oneInStock);
        QCOMPARE(tally(result), "4 of 6");
        QCOMPARE(stepsOf(result),
                 "A GET stock, B GET stock, B DECR stock, B SADD buyers B, A DECR stock, A SADD buyers A");
        QCOMPARE(result["story"].toString(), R"(GET stock gives "-1", not 0)");
        QCOMPARE(tally(raceCopies(testProgram("python3", "buy.py busy"), oneInStock)), "4 of 6");
        QCOMPARE(tally(raceCopies(testProgram("php", "buy.php"), oneInStock + argument("c", "true"))), "4 of 6");
    }

    void reachesTheSameOutcomesEitherWay()
    {
        size_t spared = 0;
        for (int seed = 1; seed <= 6 * std::max(1, qEnvironmentVariableIntValue("LAB_SEED_FACTOR")); ++seed) {
            const programs::Launch launch{testProgram("php", "random.php " + QByteArray::number(seed))};
            std::array<std::set<QString>, 2> outcomes;
            std::array<size_t, 2> orders{};
            for (const bool all : {false, true}) {
                racing::ProgramExplorer explorer({{"SET x 1"}, {launch, launch}, {"PING => PONG"}, {}, all}, {});
                const racing::Exploration exploration = explorer.explore();
                QVERIFY(exploration.complete && exploration.violations() == 0);
                orders.at(all) = exploration.orders.size();
                for (const racing::Exploration::TriedOrder& tried : exploration.orders) {
                    const racing::PlayedOrder played = explorer.play(tried.order);
                    outcomes.at(all).insert(played.programs[0].output + played.programs[1].output
                                            + played.turns.back().keySummary);
                }
            }
            QVERIFY2(outcomes[0] == outcomes[1], QByteArray::number(seed));
            QCOMPARE(orders[1], 20U);
            spared += orders[1] - orders[0];
        }
        QVERIFY(spared > 0);
    }

    void takesEachCommandOfAPipelineAndAWholeTransactionForAStep()
    {
        const QByteArray goal = " goal='GET a => 2' all=yes";
        QCOMPARE(
            tally(raceCopies(
                php("$r->ping(); $r->info(); $r->select(0); $r->pipeline()->incr('a')->incr('b')->exec();"), goal)),
            "0 of 6");
        QCOMPARE(tally(raceCopies(php("$r->multi()->incr('a')->incr('b')->exec(); $r->multi()->incr('a')->discard();"),
                                  goal)),
                 "0 of 2");
        // It has ended by the time that its commands get their turn.
        QCOMPARE(tally(raceCopies("bash -c 'printf \"INCR a\\nINCR b\\n\" >/dev/tcp/127.0.0.1/6379'", goal)), "0 of 6");
    }

    void startsEachOrderFromTheSameDataAndScripts()
    {
        const QByteArray run =
            php("$r->select(3); $known = $r->evalSha(sha1('return 1')); $new = $r->evalSha(sha1('return 2'));"
                "$r->incrBy('n', $known + ($new ? 10 : 0));");
        const QJsonObject result =
            race(run, php("$r->select(3); $r->get('n'); $r->script('load', 'return 2');"),
                 " setup='SELECT 3' setup='SET n 5' setup='SCRIPT LOAD \"return 1\"' goal='GET n => 16' all=yes");
        QCOMPARE(tally(result), "2 of 4");
    }

    void letsAGoalLookAtThePrograms()
    {
        const QByteArray buy =
            php("if ($r->get('stock') < 1) { echo 'sold out'; exit(1); } $r->decr('stock'); echo 'bought';");
        const QByteArray setup = " setup='SET stock 1' all=yes ";
        QCOMPARE(
            tally(raceCopies(buy, setup + "goal='programs.succeeded => 1' goal='programs.printed \"sold out\" => 1'")),
            "4 of 6");
        QCOMPARE(
            tally(raceCopies(buy, setup + "goal='programs.status A => 0' goal='programs.output B => \"sold out\"'")),
            "5 of 6");
        const QByteArray line = "race.programs a=true b=true goal=";
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.succeded => 1'"), "did you mean programs.succeeded?");
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.output C => 1'"), "Goal: line 1: C is not one of");
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.printed => 1'"), "write it like this");
    }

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
        QCOMPARE(verdict(race(endless, producer, " goal='SCARD done => 1' goal='programs.status B => 0'")), "passes");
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
        QCOMPARE(verdict(raceCopies(locked, argument("c", locked) + " goal='GET n => 3'")), "passes");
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
        VERIFY_CONTAINS(raceCopies(locked, " goal='GET n => 2' hazard=expiry")["story"].toString(),
                        R"(GET n gives "1", not 2)");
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
        VERIFY_CONTAINS(
            tally(race("if " + isFirst + "; then redis-cli GET n; else redis-cli DEL n; fi", "redis-cli INCR n",
                       " goal='PING => PONG'")),
            "Client A does not repeat itself: at step 1 of the same order, it sent DEL where it had sent GET.");
        const QByteArray twoAtOnce = "bash -c 'exec 3<>/dev/tcp/127.0.0.1/6379 4<>/dev/tcp/127.0.0.1/6379; "
                                     "echo INCR a >&3; echo INCR b >&4; read <&3; read <&4'";
        VERIFY_CONTAINS(tally(race(twoAtOnce, "sleep 1", " goal='GET a => 1'")),
                        "Client A sends on several connections at once");
    }

    void playsAnOrderWithEachProgramsOutput()
    {
        const programs::Launch launch{testProgram("python3", "buy.py naive")};
        racing::ProgramExplorer explorer({{"SET stock 1"}, {launch, launch}, {"GET stock => 0"}}, {});
        const racing::PlayedOrder played = explorer.play(racing::parseOrder("B,A,A,crashB,B", 2));
        QCOMPARE(racing::formatOrder(played.order()), "B,A,A,crashB,A");
        QCOMPARE(played.before, "stock 1");
        QCOMPARE(played.turns[2].keySummary, "stock 0");
        QCOMPARE(played.programs[0].output + played.programs[1].output, "sold\n");
        QVERIFY(played.result.kept && !played.programs[1].status);
    }

    void givesConfinedCopiesTheirOwnProcessIds()
    {
        const programs::Launch launch = programs::Launch::confined({"a.sh", "redis-cli SADD ids $$"});
        const racing::Exploration exploration =
            racing::ProgramExplorer({{}, {launch, launch}, {"SCARD ids => 2"}}, {}).explore();
        QVERIFY(exploration.complete && exploration.violations() == 0);
    }
};

LAB_SUITE(ProgramRacesTest)

} // namespace lab::test

#include "ProgramRacesTest.moc"
