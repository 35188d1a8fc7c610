#include "models/teaching/lessons/ProgramVerdict.h"
#include "models/teaching/lessons/ProgressFile.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QStringEncoder>

namespace lab::test {

class HomeworkTest : public QObject {
    Q_OBJECT

    static constexpr const char* sample = SOURCE_PATH "/tests/samples/lesson-2.md";

    static QByteArray gradingLine(const Folder& folder, const QByteArray& lesson)
    {
        return "lesson.grade file=" + lesson + " answers=" + folder.word("answers")
               + " out=" + folder.word("grades.csv");
    }

    /// Returns a line for each file, with its name, number, and each step's result and reason.
    static QStringList grades(const Folder& folder, const QByteArray& lesson, const QByteArray& programs = "yes")
    {
        QStringList lines;
        const QJsonObject result = TestServer().result(gradingLine(folder, lesson) + " programs=" + programs);
        for (const QJsonValue grade : result["grades"].toArray()) {
            QStringList cells{grade["name"].toString(), grade["number"].toString()};
            for (const QJsonValue step : grade["steps"].toArray())
                cells << (step["result"].toString() + u' ' + step["reason"].toString()).trimmed();
            lines << cells.join(u'|');
        }
        return lines;
    }

    static QByteArray printsOk(const QByteArray& options = {})
    {
        return "## Task\n" + block("program", "copies: 1\ngoal: programs.output A => ok\n" + options);
    }

private slots:
    void gradesTheSamples()
    {
        const Folder folder;
        QVERIFY(QFile::link(SOURCE_PATH "/tests/samples/answers-2", folder.path("answers")));
        TestServer server;
        VERIFY_CONTAINS(server.run(gradingLine(folder, sample) + " programs=yes"), "'notRun':0,'problems':[]");
        const QStringList rows = folder.read("grades.csv").split("\r\n");
        QCOMPARE(rows[0], "file,Restock,Sell a ticket,name,student number,total,reason: Restock,reason: Sell a ticket");
        QCOMPARE(rows[1], "ann.txt,pass,pass,Ann Lee,'007,2,,");
        QCOMPARE(rows[2], R"(bob.txt,fail,fail,Bob,'2021-08,0,)"
                          R"("Check 1: after SET counter:seats 70, GET counter:seats gives ""15"", not 75",)"
                          R"("Check 1: after SET stock 41, GET stock gives ""0"", not 39")");
        VERIFY_CONTAINS(rows[3], "chen.php,fail,fail,陈小雨,'0042,0,There is no answer to this step.,");
        VERIFY_CONTAINS(rows[3], R"(GET stock gives ""-1"", not 0)");

        VERIFY_CONTAINS(server.run(gradingLine(folder, sample)), "'notRun':3");
        VERIFY_CONTAINS(folder.read("grades.csv"), "ann.txt,pass,not run,Ann Lee,'007,1,,Programs are run only if");
    }

    void theHandoutHasNoCheckAndNoSolution()
    {
        const Folder folder;
        TestServer server;
        QCOMPARE(server.run(QByteArray("lesson.verify programs=yes file=") + sample), "{'notRun':0,'steps':3}");
        server.run("lesson.export out=" + folder.word("handout.md") + " file=" + sample);
        QVERIFY(!folder.read("handout.md").contains(QRegularExpression("check|solution|70|41|import|INCRBY")));
        const Lesson handout = LessonSource{{}, folder.path("handout.md")}.load();
        QVERIFY(handout.steps[1].race && handout.steps[2].programTasks.size() == 1);
    }

    void formatOneOnlyShowsTheNewBlocks()
    {
        const Folder folder;
        const QByteArray file = folder.lesson("## A\n" + block("race", "x") + block("program", "y")
                                              + block("check", "z") + block("trace", "t") + block("python a.py", "pass")
                                              + block("goal", "GET a => 1") + block("solution sh", "SET a 1"));
        const Lesson lesson = LessonSource{{}, QString::fromUtf8(file)}.load();
        QCOMPARE(lesson.steps.front().sections.size(), 1);
        VERIFY_CONTAINS(lesson.steps.front().sections.front().markdown, "```check\nz");
        QVERIFY(lesson.homework.contains("z") && lesson.steps.front().solution.size() == 1);
        folder.write("answers/a.sh", "## A\n```\nSET a 1\n```\n");
        QCOMPARE(grades(folder, file), QStringList{"||pass"});
    }

    void aMistakeNamesItsLine_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const QByteArray goal = block("goal", "GET a => 1");
        const QByteArray program = block("program", "goal: GET a => 1");
        const auto row = [](const QByteArray& body, const char* message) {
            QTest::newRow(message) << QByteArray("## A\n" + body) << message;
        };
        row(block("program", "goal: GET a => 1\ncopys: 2"), "md: line 9: unknown field copys; did you mean copies?");
        row(block("program", "goal: GET a => 1\ncopies: 4"), "md: line 9: copies");
        row(block("program", "setup: SET a 1"), "md: line 7: this block needs a goal");
        row(block("program", "goal: programs.status C => 0"), "md: line 7: Goal");
        row(block("race", "a: PING\nb: PING\ngoal: PING"), "md: line 10: a goal is a step");
        row(block("chek", "goal: GET a => 1"), "line 7: unknown block chek");
        row(block("check", "goal: GET a => 1"), "line 7: a check needs a goal block or a program block");
        row(goal + block("check", "copies: 2"), "line 11: unknown field copies");
        row(goal + program, "line 10: a step has either");
        row(program + block("solution", "print(\"a\")"), "line 10: the solution of this step needs a language");
        row(program, "line 7: the goal of \"A\" has no solution");
        row(goal + block("solution.py", "pass"), "line 6: the solution of this step is a program");
        row(goal + block("check", "setup: SET a 5\ngoal: GET a => 6") + block("solution", "SET a 1"),
            "Check 1: after SET a 5, GET a gives");
        row(goal + block("check", "setup: SETT a\ngoal: GET a => 1") + block("solution", "SET a 1"),
            "Check 1: in the lesson, line 11");
        row(program + block("solution sh", "exit 3"), "program.sh of \"A\" fails: Client A: It ended with status 3");
        row(block("program", "goal: GET a => (nil)") + block("solution sh", "exit 0"), "a program that does nothing");
    }

    void aMistakeNamesItsLine()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        const Folder folder;
        VERIFY_CONTAINS(TestServer().refusal("lesson.verify programs=yes file=" + folder.lesson(body, "strings", 2)),
                        message);
    }

    void aCheckKeepsTheRandomNumbersAndLeavesLaterStepsAlone()
    {
        const Folder folder;
        const QByteArray first = "## A\n" + block("run", "codes.issue phone=5");
        // The code is the same for everybody, so the reason of a failure tells it.
        folder.write("answers/a.txt", "## A\nPING\n");
        const QString code =
            grades(folder, folder.lesson(first + block("goal", "GET code:5 => x")))[0].section(u'"', 1, 1);
        const QByteArray lesson =
            folder.lesson(first + block("goal", "GET n => 1")
                              + block("check", "setup: SET n 7\ngoal: GET n => 8\ngoal: GET code:5 => " + code.toUtf8())
                              + block("check", "setup: SET n -1\nsetup: SET stray 1\ngoal: GET n => 0") + "## B\n"
                              + block("goal", "MGET n stray => 1 (nil)"),
                          "codes", 2);
        folder.write("answers/a.txt", "## A\nINCR n\n");
        folder.write("answers/b.txt",
                     "## A\nINCR n\nEVAL \"if redis.call('GET','n') == '0' then redis.call('DEL','n') end\" 0\n");
        QCOMPARE(
            grades(folder, lesson),
            (QStringList{"||pass|pass", "||fail Check 2: after SET n -1; SET stray 1, GET n gives (nil), not 0|pass"}));
    }

    void oneIsRightOneCheatsAndOneNeverEnds()
    {
        const Folder folder;
        const QByteArray lesson =
            folder.lesson("## Sell\n" + block("program", "setup: SET stock 2\ngoal: GET stock => 0\ntimeout: 5")
                              + block("check", "setup: SET stock 9\ngoal: GET stock => 7"),
                          "strings", 2);
        folder.write("answers/ann.py",
                     "# Name: Ann Lee, student number: 007\nimport redis\nredis.Redis().decr('stock')\n");
        folder.write("answers/bob.php", "<?php /* Name: =Bob */\n$r = new Redis();\n$r->connect('127.0.0.1');\n"
                                        "$r->set('stock', '0');\n");
        folder.write("answers/cat.py", "'''\nName: Cat\nID: 3\n'''\nimport time\nname: str = 'x'\ntime.sleep(1000)\n");
        QCOMPARE(grades(folder, lesson),
                 (QStringList{"Ann Lee|007|pass", "=Bob||fail Check 1: after SET stock 9, GET stock gives \"0\", not 7",
                              "Cat|3|fail Client A: It was stopped, as it had not ended after 5 seconds."}));
        VERIFY_CONTAINS(folder.read("grades.csv"), "bob.php,fail,'=Bob,,0,");
    }

    void aBrokenSetupIsNotTheStudentsFailure()
    {
        const Folder folder;
        const QByteArray goal = block("goal", "GET a => 2");
        const QByteArray lesson =
            folder.lesson("## Own\n" + block("setup", "SETT a 1") + goal + "## Check\n" + goal
                              + block("check", "setup: SETT a 1\ngoal: GET a => 2") + "## Spoilt\n"
                              + block("setup", "INCR n") + block("goal", "GET n => 2") + printsOk("setup: SETT a 1"),
                          "strings", 2);
        folder.write("answers/a.txt", "## Own\nINCR a\n## Check\nSET a 2\nSET n x\n## Spoilt\nINCR n\n## Task\n"
                                          + block("sh", "echo ok"));
        const QStringList steps = grades(folder, lesson).value(0).split(u'|').mid(2);
        QCOMPARE(steps.size(), 4);
        for (const int broken : {0, 1, 3})
            VERIFY_CONTAINS(steps[broken], "not run The lesson's own set-up fails: line ");
        QCOMPARE(steps[2], "fail GET n gives \"x\", not 2");
    }

    void aLibraryIsMissingOnlyIfTheLabFindsThatToo()
    {
        const Folder folder;
        const QByteArray lesson = folder.lesson(printsOk(), "strings", 2);
        folder.write("answers/a.py", "raise SystemExit(\"No module named 'redis'\")\n");
        folder.write("answers/b.js", "require('ioredis'); console.log('ok');\n");
        const QStringList lines = grades(folder, lesson);
        VERIFY_CONTAINS(lines[0], "||fail Client A: ");
        if (lines[1] == "||pass")
            QSKIP("ioredis is installed for the whole system.");
        QCOMPARE(lines[1], "||not run The library ioredis is missing. Run \"npm install ioredis\".");
    }

    void aProgramHasATimeLimitForAllItsRaces()
    {
        const Folder folder;
        const Lesson lesson = LessonSource{{}, QString::fromUtf8(folder.lesson(printsOk(), "strings", 2))}.load();
        const ProgramVerdict verdict = judgeProgram(
            lesson.steps.front(), programs::Launch::confined({"a.sh", "sleep 15"}), {}, {}, std::chrono::seconds(1));
        QVERIFY(!verdict.passed);
        QCOMPARE(verdict.reason, "Not every order could be tried within 1 seconds.");
    }

    void takesFilesAsPeopleSaveThem()
    {
        const Folder folder;
        const QString script = "# Name: Zoë\r\n# Student no.: 01\r\necho ok\r\n";
        const QString answers = "name: Zoë\r\nnumber: 01\r\n##Task\r\n~~~ sh\r\necho ok\r\n~~~ \r\n";
        const auto utf16 = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        folder.write("answers/a.sh", "\xef\xbb\xbf" + script.toUtf8());
        folder.write("answers/b b's.SH", utf16(script));
        folder.write("answers/c.txt", "\xef\xbb\xbf" + answers.toUtf8());
        folder.write("answers/d.txt", utf16(answers));
        QCOMPARE(grades(folder, folder.lesson(printsOk(), "strings", 2)), QStringList(4, "Zoë|01|pass"));
    }

    void saysWhyAProgramWasNotTaken()
    {
        const Folder folder;
        folder.write("answers/a.sh", "echo ok\n");
        folder.write("answers/b.sh", "# Step: other\necho ok\n");
        folder.write("answers/c.txt", "## Task\n```\necho ok\n```\n");
        folder.write("answers/d.txt", "## Task\n```sh\necho ok\n");
        folder.write("answers/e.txt", "# Keyspace Lab answers, format 3\n");
        const QStringList lines =
            grades(folder, folder.lesson(printsOk() + printsOk().replace("Task", "Other"), "strings", 2));
        VERIFY_CONTAINS(lines[0], "the lesson asks for several programs");
        QCOMPARE(lines[1], "||fail No program was handed in.|pass");
        VERIFY_CONTAINS(lines[2], "line 2: a program needs a language or a file name");
        VERIFY_CONTAINS(lines[3], "line 2: this block is never closed");
        VERIFY_CONTAINS(lines[4], "newer Keyspace Lab");
    }

    void aProgramSeesNoOtherFile()
    {
        const Folder folder;
        const Folder home;
        const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
        qputenv("HOME", home.word(""));
        const QByteArray lesson = folder.lesson(printsOk(), "strings", 2);
        const QByteArrayList paths{folder.write("answers/ann.sh", "echo ok\n"), lesson, home.write("notes", "mine"),
                                   "~/notes", "ann.sh"};
        folder.write("answers/eve.sh", "cat " + paths.join(' ') + " 2>/dev/null; echo ok\n");
        QCOMPARE(grades(folder, lesson), QStringList(2, "||pass"));
    }

    void withoutConfinementNothingIsRun()
    {
        const Folder folder;
        folder.write("bin/bwrap", "#!/bin/sh\necho no namespaces here >&2\nexit 1\n");
        QVERIFY(QFile::setPermissions(folder.path("bin/bwrap"), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([before = qgetenv("PATH")] { qputenv("PATH", before); });
        qputenv("PATH", folder.word("bin:") + qgetenv("PATH"));
        const QByteArray program = "touch " + folder.word("ran");
        const QByteArray lesson = folder.lesson(printsOk() + block("solution sh", program), "strings", 2);
        folder.write("answers/a.sh", program);
        TestServer server;
        VERIFY_CONTAINS(server.refusal(gradingLine(folder, lesson) + " programs=yes"), "no namespaces here");
        VERIFY_CONTAINS(server.refusal("lesson.verify programs=yes file=" + lesson), "only when bubblewrap confines");
        QVERIFY(!QFile::exists(folder.path("grades.csv")) && !QFile::exists(folder.path("ran")));
    }

    void noLessonOrAnswerStartsAProgramByItself()
    {
        const Folder folder;
        // This bwrap tells of any start in a network of its own, and the command tells of one without.
        const QByteArray touch = "touch " + folder.word("ran");
        folder.write("bin/bwrap", "#!/bin/sh\n" + touch + '\n');
        QVERIFY(QFile::setPermissions(folder.path("bin/bwrap"), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([before = qgetenv("PATH")] { qputenv("PATH", before); });
        qputenv("PATH", folder.word("bin:") + qgetenv("PATH"));
        const QByteArray race = "program a: " + touch + "\nprogram b: " + touch + "\nnetwork: host\ngoal: PING => PONG";
        const QByteArrayList lines{"program.run network=host command=\"" + touch + '"',
                                   "race.programs network=host goal=\"PING => PONG\" a=true b=\"" + touch + '"',
                                   "race.check file=" + folder.write("a.race", race),
                                   "lesson.verify name=programs programs=yes",
                                   gradingLine(folder, sample) + " programs=yes"};
        TestServer server;
        for (const QByteArray& line : lines) {
            const QByteArray typed = block("goal", "GET a => 1") + block("solution", "SET a 1");
            for (const QByteArray& body :
                 QByteArrayList{block("setup", line), typed + block("check", "goal: PING => PONG\nsetup: " + line),
                                block("program", "goal: PING => PONG\nsetup: " + line)}) {
                VERIFY_CONTAINS(server.refusal("lesson.verify file=" + folder.lesson("## A\n" + body, "strings", 2)),
                                "is refused in a lesson");
            }
        }
        const QByteArray lesson =
            folder.lesson(printsOk() + block("race", race) + block("solution sh", touch), "races", 2);
        QCOMPARE(server.run("lesson.verify file=" + lesson), "{'notRun':1,'steps':1}");
        server.run("lesson.export file=" + lesson + " out=" + folder.word("handout.md"));
        server.run("lesson.record title=B line=\"SET b 1\" file=" + lesson);
        folder.write("answers/a.sh", touch);
        folder.write("answers/b.txt", "## Task\n" + lines.join('\n') + '\n' + block("sh", touch));
        QCOMPARE(grades(folder, lesson, "no").filter("not run").size(), 2);
        QVERIFY(!QFile::exists(folder.path("ran")));
    }

    void opensTheProgressSample()
    {
        const ProgressFile progress(SOURCE_PATH "/tests/samples/progress-2.json");
        QVERIFY((progress.student() == Student{"Ann Lee", "007"}));
        const StepWork work = progress.attemptAt({{}, "/home/ann/tickets.md"}).steps.at(0);
        QVERIFY(work.solved && work.program.path == "/home/ann/sell.py" && work.program.passedDigest.size() == 64);
    }

    void theBuiltInLessonsCodeDoesWhatItSays()
    {
        const Lesson lesson = LessonSource{"programs"}.load();
        const Folder folder;
        TestServer server;
        QCOMPARE(server.result("lesson.verify name=programs programs=yes")["notRun"].toInt(-1), 0);
        QMap<QByteArray, programs::SourceFile> shown;
        for (const LessonStep& step : lesson.steps) {
            for (const StepSection& section : step.sections) {
                if (section.listing)
                    QVERIFY(*shown.insert(section.listing->name, shown.value(section.listing->name, *section.listing))
                            == *section.listing);
            }
        }
        const auto run = [&](const QByteArray& name) {
            const QByteArray path = folder.write(QString::fromUtf8(name), shown.take(name).text);
            return server.run("program.run command=\"python3 " + path + '"');
        };
        const ProgramVerdict naive =
            judgeProgram(lesson.steps[lesson.programSteps().at(0)], programs::Launch::confined(shown["buy.py"]), {});
        VERIFY_CONTAINS(naive.failing.value_or(FailingOrder()).played.before, "stock");
        QCOMPARE(naive.reason, "GET stock gives \"-1\", not 0");
        QVERIFY(std::get<racing::ProgramRace>(lesson.steps[3].race.value_or(racing::SavedRace()))
                    .programs.front()
                    .confinedWith
                == shown["buy.py"]);
        server.ask("SET stock 3");
        VERIFY_CONTAINS(run("buy.py"), "GET stock is followed by DECRBY stock 1, with no WATCH");
        QCOMPARE(server.ask("GET stock") + server.ask("SMEMBERS buyers"), "2A");
        VERIFY_CONTAINS(run("fill_slowly.py"), "would save 5 round trips");
        const QString filled = server.dump();
        server.ask("DEL stock:1 stock:6");
        VERIFY_CONTAINS(run("fill.py"), "'remarks':[]");
        QCOMPARE(server.dump(), filled);
        const QString report = run("report.py");
        QVERIFY2(report.count(" 100") == 6 && !report.contains("KEYS"), qPrintable(report));
        QVERIFY(shown.isEmpty());
    }
};

LAB_SUITE(HomeworkTest)

} // namespace lab::test

#include "HomeworkTest.moc"
