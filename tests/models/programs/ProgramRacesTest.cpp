#include "models/teaching/programraces/ProgramExplorer.h"
#include "models/teaching/races/RaceActions.h"
#include "tests/models/programs/ProgramRacing.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"

#include <set>

namespace lab::test {

/// The orders that a race of programs finds.
class ProgramRacesTest : public ProgramRacing {
    Q_OBJECT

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

    void findsTheManualsRaceAndPassesItsMend()
    {
        const Folder folder;
        const QStringList parts = QString::fromUtf8(readFile(SOURCE_PATH "/docs/programs.md")).split("```python\n");
        QStringList tallies;
        for (const QString& part : parts.mid(1)) {
            folder.write("buy.py", part.section("```", 0, 0).toUtf8());
            tallies << tally(raceCopies("python3 buy.py", oneInStock + argument("folder", folder.word(""))
                                                              + " goal='programs.printed out => 1'"));
        }
        QCOMPARE(tallies.join("; "), "2 of 4; 0 of 6");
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
            tally(raceCopies(buy, setup + "goal='programs.status B => 1' goal='programs.output B => \"sold out\"'")),
            "5 of 6");
        const QByteArray line = "race.programs a=true b=true goal=";
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.succeded => 1'"), "did you mean programs.succeeded?");
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.output C => 1'"), "Goal: line 1: C is not one of");
        VERIFY_CONTAINS(m_server->refusal(line + "'PING => PONG' setup='INCR n => 2'"), "Set-up: line 1: INCR n gives");
        VERIFY_CONTAINS(m_server->refusal(line + "'programs.printed => 1'"), "write it like this");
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
