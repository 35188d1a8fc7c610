#include "app/Preferences.h"
#include "models/teaching/programraces/ProgramExplorer.h"
#include "tests/support/Folder.h"
#include "tests/support/TestWindow.h"
#include "widgets/controls/ScriptEditor.h"
#include "widgets/tools/races/RaceLab.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QScrollBar>

namespace lab::test {

class ProgramRaceLabTest : public QObject {
    Q_OBJECT

    /// A shell script starts faster than an interpreter. It leaves the file `started` in its folder.
    static constexpr const char* buyer = "touch started\n"
                                         "if [ \"$(redis-cli -u \"$REDIS_URL\" GET stock)\" -gt 0 ]; then\n"
                                         "  redis-cli -u \"$REDIS_URL\" DECR stock >/dev/null; echo '<b>sold'\n"
                                         "fi\n";

    static QString writeRace(const Folder& folder, const QByteArray& more = {}, const QByteArray& program = buyer)
    {
        folder.write("buy.sh", program);
        folder.write("buy.race", "format: 1\nsetup: SET stock 1\nprogram a: sh buy.sh\nprogram b: sh buy.sh\n"
                                 "folder: .\ngoal: GET stock => 0\n"
                                     + more);
        return folder.path("buy.race");
    }

    static racing::RaceLab& raceLab(TestWindow& app) { return app.find<racing::RaceLab>(); }
    static QModelIndex turn(TestWindow& app, int row) { return app.view("Lanes").model()->index(row, 0); }
    static QString tally(TestWindow& app) { return app.find<Label>("tally").text(); }

    static QString order(TestWindow& app)
    {
        QStringList turns;
        for (int row = 0; row < app.view("Lanes").model()->rowCount(); ++row)
            turns << turn(app, row).data().toString().section(u' ', 0, 1);
        return turns.join(", ");
    }

    /// Returns whether the process still runs whose program holds a lock on this file.
    static bool isLocked(const QString& path) { return QProcess::execute("flock", {"-n", path, "true"}) != 0; }

private slots:
    void aPythonFileIsChosenRacedAndDragged()
    {
        const Folder folder;
        folder.write("buy it.py", "import redis\nr = redis.Redis()\nif int(r.get('stock')) > 0:\n"
                                  "    r.decr('stock')\n    print('<b>sold')\n");
        TestWindow app("--pane races");
        app.press("toPrograms");
        VERIFY_CONTAINS(app.notice("ruling"), "Type the command line");
        app.press("chooseProgramA");
        app.pickPath(folder.path("buy it.py"));
        QTRY_COMPARE(app.find<QLineEdit>("raceProgramA").text(), "python3 'buy it.py'");
        app.press("runOne");
        QCOMPARE(order(app), "A: GET, A: DECRBY, B: GET");
        QCOMPARE(app.find<ScriptEditor>("outputA").toPlainText(), "<b>sold");
        QCOMPARE(app.find<ScriptEditor>("outputB").toPlainText(), "");
        QCOMPARE(app.find<Label>("endingB").text(), "It ended with status 0.");

        drag(app.view("Lanes"), turn(app, 2), turn(app, 1));
        QVERIFY(app.settle());
        QCOMPARE(order(app), "A: GET, B: GET, A: DECRBY, B: DECRBY");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise broken");
        click(app.view("Lanes"), turn(app, 3));
        app.press("addCrash");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
        QCOMPARE(app.find<Label>("endingB").text(), "The race made it crash.");
    }

    void ordersStreamInAndTheFirstFailureIsShown()
    {
        const Folder folder;
        TestWindow app("--pane races --show file=" + writeRace(folder, "all: yes\n"));
        QTest::mouseClick(&app.find<QPushButton>("explore"), Qt::LeftButton);
        QStringList tallies;
        connect(raceLab(app).findChild<QAbstractItemView*>("orderGrid")->model(), &QAbstractItemModel::rowsInserted,
                &app.window(), [&] { tallies << tally(app); });
        QVERIFY(app.settle());
        QCOMPARE(tallies.size(), 6);
        VERIFY_CONTAINS(tallies[3], "so far");
        QCOMPARE(tally(app), "4 of 6 orders go wrong.");
        VERIFY_CONTAINS(app.view("Orders").currentIndex().data().toString(), "breaks the promise");
        VERIFY_CONTAINS(turn(app, 3).data().toString(), "\nstock -1");
        click(app.view("Orders"), app.view("Orders").model()->index(0, 0));
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");

        app.find<ScriptEditor>("programGoal").setPlainText("programs.succeeded => 2");
        QVERIFY(!app.shows("outputA"));
        app.find<QCheckBox>("triesAll").click();
        app.press("explore");
        VERIFY_CONTAINS(tally(app), "None of the");
        VERIFY_CONTAINS(app.find<Label>("coverage").text(), "No crash or early expiry was tried.");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
    }

    void aMendedProgramLosesItsFailingOrder()
    {
        const Folder folder;
        TestWindow app("--pane races --show file=" + writeRace(folder));
        app.press("explore");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise broken");
        folder.write("buy.sh", "redis-cli -u \"$REDIS_URL\" SET stock 0\n");
        app.press("explore");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
    }

    void aReplayOfAChangedProgramDropsTheOldOrders()
    {
        const Folder folder;
        TestWindow app("--pane races --show file=" + writeRace(folder));
        const QPoint button = app.find<QPushButton>("explore").mapTo(&app.window(), QPoint());
        app.press("explore");
        QTRY_COMPARE(app.find<QPushButton>("explore").mapTo(&app.window(), QPoint()), button);
        drag(app.view("Lanes"), turn(app, 1), turn(app, 0));
        QVERIFY(app.settle());
        QCOMPARE(tally(app), "2 of 4 orders go wrong.");
        folder.write("buy.sh", QByteArray(buyer).replace("DECR stock", "SET stock 0"));
        drag(app.view("Lanes"), turn(app, 3), turn(app, 2));
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
        VERIFY_CONTAINS(tally(app), "now act differently");
        QVERIFY(!app.shows("orderGrid"));
    }

    void twelveStepsAreInSightWithTheirTransactionsAndNotes()
    {
        racing::PlayedOrder played{.before = "a 1\nb 1\nc 1", .programs = {{0, "sold"}, {0, "sold out"}}};
        for (int step = 0; step < 12; ++step)
            played.turns.push_back({{racing::Turn::Kind::Step, step % 2}, {{Command("GET", "a")}}, {}, played.before});
        played.turns[4].sent = {{.command = Command("DECR", "a"), .reply = "(nil)", .atomic = true}};
        played.turns[5].note = "30 s have passed.";
        TestWindow app("--pane races --size 1366x768");
        raceLab(app).open({{}, {{"true"}, {"true"}}, {"GET n => 1"}}, played);
        QAbstractItemView& lanes = app.view("Lanes");
        QTRY_VERIFY(lanes.viewport()->rect().contains(lanes.visualRect(turn(app, 11))));
        VERIFY_CONTAINS(turn(app, 4).data().toString(), "A: MULTI, DECR a, EXEC → (nil)");
        VERIFY_CONTAINS(turn(app, 5).data().toString(), "30 s have passed.");
        QCOMPARE(lanes.indexAt(centreOf(lanes, turn(app, 6))), turn(app, 6));
    }

    void outputGetsTheRoomThatTheLanesLeave()
    {
        TestWindow app("--pane races --size 1366x768");
        const QByteArray traceback = QByteArray("  File \"buy.py\", line 1\n").repeated(10);
        raceLab(app).open({{}, {{"false"}, {"false"}}, {"GET n => 1"}}, {.programs = {{1, traceback}, {1, traceback}}});
        QTRY_VERIFY(app.find<ScriptEditor>("outputA").height() > 140);
        QTRY_COMPARE(app.find<ScriptEditor>("outputA").verticalScrollBar()->maximum(), 0);
    }

    void argumentsTellLanesApartUnlessTheyMayBeSecret()
    {
        const auto rolesOf = [](const QByteArray& a, const QByteArray& b) {
            racing::RaceModel model;
            model.choose(racing::ProgramRace{{}, {{a}, {b}}, {"PING => PONG"}});
            return model.roles().join(" | ");
        };
        QCOMPARE(rolesOf("php app/s.php clean 1", "php app/s.php visit"), "php s.php clean 1 | php s.php visit");
        QCOMPARE(rolesOf("php s.php same", "php s.php same"), "php s.php | php s.php");
        QCOMPARE(rolesOf("php s.php --password=x", "php s.php redis://u:x@db"), "php s.php | php s.php");
    }

    void typedFieldsOutlastSeveralOpenedRaces()
    {
        TestWindow app("--pane races --show name=programs");
        const auto open = [&](const QByteArray& command) {
            raceLab(app).open(racing::ProgramRace{{}, {{command}, {command}}, {"PING => PONG"}});
        };
        open("true 1");
        open("true 2");
        QCOMPARE(app.notice("toast"), "");
        app.find<QLineEdit>("raceProgramA").setText("sh mine.sh");
        open("true 3");
        open("true 4");
        VERIFY_CONTAINS(app.notice("toast"), "has replaced yours");
        QVERIFY(raceLab(app).ownRace().contains("sh mine.sh"));
        app.press("runOne");
        QCOMPARE(app.notice("toast"), "");
        app.find<QLineEdit>("raceProgramA").setText("sh other.sh");
        app.choose("race", "Bring back your race: sh mine.sh");
        QCOMPARE(app.find<QLineEdit>("raceProgramA").text(), "sh mine.sh");
        app.choose("race", "Bring back your race: sh other.sh");
        QCOMPARE(app.find<QLineEdit>("raceProgramA").text(), "sh other.sh");
    }

    void aPartlyConfinedRaceIsNotCalledConfined()
    {
        const auto confined = programs::Launch::confined({"shown.sh", "exit 0\n"});
        TestWindow app("--pane races");
        const auto isCalledConfined = [&](const programs::Launch& second) {
            raceLab(app).open(racing::ProgramRace{{}, {confined, second}, {"PING => PONG"}});
            const QList<Label*> labels = raceLab(app).findChildren<Label*>();
            return std::any_of(labels.begin(), labels.end(),
                               [](const Label* each) { return each->text().contains("run confined"); });
        };
        QVERIFY(isCalledConfined(confined));
        QVERIFY(!isCalledConfined({"true"}));
    }

    void aSingleProgramIsNotDoubled()
    {
        TestWindow app("--pane races");
        raceLab(app).open(racing::ProgramRace{{}, {programs::Launch{"redis-cli INCR n"}}, {"GET n => 1"}});
        app.press("runOne");
        QCOMPARE(order(app), "A: INCR");
    }

    void aLessonOpensNoRaceFile()
    {
        const Folder folder;
        TestWindow app("--lesson "
                       + folder.lesson("## A\n" + block("show", "file=" + writeRace(folder).toUtf8()), "races", 2));
        QTRY_VERIFY(app.notice("toast").contains("file= is refused in a lesson"));
        QVERIFY(!raceLab(app).ownRace().contains("sh buy.sh"));
    }

    void nothingStartsWithoutAClick()
    {
        const Folder folder;
        const QString file = writeRace(folder, "network: host\n");
        VERIFY_CONTAINS(failureOf([&] { TestWindow("--pane races --show file=" + file + " --show order=all"); }),
                        "only on a click");
        Preferences preferences(folder.path("settings.ini"));
        {
            TestWindow app("--pane races", &preferences);
            app.choose("file", "Open a race");
            app.pickPath(file);
            QTRY_VERIFY(app.notice("networkWarning").contains("this computer's network"));
            app.enterIn("raceProgramC", "sh ./buy.sh");
            app.press("programHazard.1");
            app.press("nextRace");
            app.press("previousRace");
            QVERIFY(!raceLab(app).findChild<QPushButton*>("addCrash")->isEnabled());
            app.window().close();
        }
        TestWindow app("--pane races --show name=programs", &preferences);
        QCOMPARE(app.find<QLineEdit>("raceProgramC").text(), "sh ./buy.sh");
        QCOMPARE(app.find<SegmentedControl>("programHazard").choice(), 1);
        QVERIFY(app.shows("networkWarning"));
        QVERIFY(!QFile::exists(folder.path("started")));
        app.press("runOne");
        QVERIFY(QFile::exists(folder.path("started")));
        QCOMPARE(order(app), "A: GET, A: DECR, B: GET, C: GET");
    }

    void storedSettingsOpen()
    {
        const Folder folder;
        folder.write("settings.ini", readFile(SOURCE_PATH "/tests/samples/settings-races-1.ini"));
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("--pane races --show name=programs", &preferences);
        QCOMPARE(app.find<QLineEdit>("raceProgramB").text(), "php buy.php");
        QCOMPARE(app.find<ScriptEditor>("programGoal").toPlainText(), "GET seats => 0\nprograms.succeeded => 2");
        QCOMPARE(app.find<SegmentedControl>("programHazard").choice(), 2);
        QVERIFY(app.find<QCheckBox>("triesAll").isChecked() && !app.shows("networkWarning"));

        // Earlier releases stored the typed race alone.
        const racing::RaceLab earlier({"SET a 1", "INCR a", "DECR a", "", "GET a => 1"});
        QCOMPARE(earlier.ownRace().mid(0, 6),
                 (QStringList{"SET a 1", "INCR a", "DECR a", "", "GET a => 1", "SET stock 1"}));
    }

    void racesAreSavedAndOpened()
    {
        const Folder folder;
        const QString file = writeRace(folder, "hazard: crash\ntimeout: 7\n");
        TestWindow app("--pane races --show file=" + file);
        app.press("saveRace");
        QCOMPARE(app.find<QFileDialog>().selectedFiles(), QStringList{file});
        app.pickPath(folder.path("copy"));
        QTRY_VERIFY(app.notice("toast").contains("copy.race"));
        QVERIFY(racing::loadRace(folder.path("copy.race")) == racing::loadRace(file));

        app.choose("race", "A race of your own");
        app.press("saveRace");
        app.pickPath(folder.path("typed.race"));
        QTRY_VERIFY(app.notice("toast").contains("typed.race"));
        app.press("openRace");
        app.pickPath(QString::fromUtf8(folder.write("bad.race", "setup: SET a 1\ngaol: GET a => 1\n")));
        QTRY_VERIFY(app.notice("toast").contains("line 2"));
        app.find<ScriptEditor>("raceB").setPlainText("PING");
        app.choose("race", "A race of programs");
        app.press("openRace");
        app.pickPath(folder.path("typed.race"));
        QTRY_COMPARE(order(app), "A: GET, A: DECR, B: GET");
        app.find<Notice>("toast").findChild<QPushButton*>("remedy")->click();
        QTRY_COMPARE(order(app), "A: GET, A: DECR, B: PING");
    }

    void stoppingKeepsTheOrdersAndClosingEndsThePrograms()
    {
        const Folder folder;
        // The third order's programs never end.
        const QString file = writeRace(folder, "all: yes\n",
                                       "echo >>runs\n[ $(wc -l <runs) -le 4 ] || exec flock -s lock sleep 600\n"
                                       "for n in 1 2; do redis-cli -u \"$REDIS_URL\" SET stock 0; done\n");
        {
            TestWindow app("--pane races --show file=" + file);
            QTest::mouseClick(&app.find<QPushButton>("explore"), Qt::LeftButton);
            QTRY_VERIFY_WITH_TIMEOUT(tally(app).startsWith("0 of 2") && isLocked(folder.path("lock")), 15'000);
            QCOMPARE(app.find<QPushButton>("explore").text(), "Stop");
            app.press("explore");
            QCOMPARE(tally(app), "Not complete: 0 of 2 orders went wrong.");
            VERIFY_CONTAINS(app.find<Label>("coverage").text(), "You stopped it");
            QVERIFY(!isLocked(folder.path("lock")));
            QTest::mouseClick(&app.find<QPushButton>("runOne"), Qt::LeftButton);
            QTRY_VERIFY_WITH_TIMEOUT(isLocked(folder.path("lock")), 15'000);
        }
        QVERIFY(!isLocked(folder.path("lock")));
    }

    void withoutBubblewrapTheHostsNetworkIsOffered()
    {
        const Folder folder;
        folder.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1\n");
        QFile::setPermissions(folder.path("bin/bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.word("bin") + ':' + path);
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        TestWindow app("--pane races --show file=" + writeRace(folder));
        app.press("explore");
        VERIFY_CONTAINS(app.notice("ruling"), "bubblewrap");
        app.find<Notice>("ruling").findChild<QPushButton*>("remedy")->click();
        QVERIFY(app.settle() && app.shows("networkWarning"));
        QVERIFY(!QFile::exists(folder.path("started")));
        app.press("runOne");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
    }

    void aConfinedRaceStaysConfinedAndIsNotKept()
    {
        const Folder folder;
        const auto launch =
            programs::Launch::confined({"answer.py", "import os, redis\nredis.Redis().incr('n')\nprint(os.path.exists('"
                                                         + folder.write("mine", "") + "'))\n"});
        const racing::ProgramRace race{{}, {launch, launch}, {"GET n => 31"}};
        TestWindow app("--pane races --show name=programs");
        app.enterIn("raceProgramA", "my own");
        const QStringList remembered = raceLab(app).ownRace();
        raceLab(app).open(race, racing::ProgramExplorer(race, {}).play({}));
        QVERIFY(raceLab(app).isSettled());
        QCOMPARE(order(app), "A: INCRBY, B: INCRBY");
        QVERIFY(!app.shows("raceProgramA"));
        app.press("showSource");
        QCOMPARE(app.find<ScriptEditor>("programSource").toPlainText().toUtf8(), launch.confinedWith->text);
        QVERIFY(app.find<ScriptEditor>("programSource").isReadOnly());
        app.press("closeSource");
        QVERIFY(!app.find<QPushButton>("saveRace").isEnabled() && !app.find<QCheckBox>("hostNetwork").isEnabled());
        QCOMPARE(raceLab(app).ownRace(), remembered);

        QVERIFY(app.settle());
        drag(app.view("Lanes"), turn(app, 1), turn(app, 0));
        QVERIFY(app.settle());
        QCOMPARE(order(app), "B: INCRBY, A: INCRBY");
        QCOMPARE(app.find<ScriptEditor>("outputA").toPlainText(), "False");
        app.find<ScriptEditor>("programGoal").setPlainText("programs.printed False => 2");
        app.press("explore");
        QCOMPARE(tally(app), "None of the 2 orders goes wrong.");
        app.choose("race", "A race of programs");
        QCOMPARE(app.find<QLineEdit>("raceProgramA").text(), "my own");
    }

    void theEndOfALongOrderCanBeReached()
    {
        const racing::ProgramRace race{{}, {{"true"}, {"true"}}, {"GET n => 1"}};
        racing::PlayedOrder played;
        for (int step = 0; step < 2000; ++step)
            played.turns.push_back(
                {{racing::Turn::Kind::Step, step % 2}, {{.command = Command("INCR", "n")}}, {}, QString::number(step)});
        TestWindow app("--pane races");
        raceLab(app).open(race, played);
        QVERIFY(app.settle());
        QAbstractItemView& lanes = app.view("Lanes");
        lanes.verticalScrollBar()->setValue(lanes.verticalScrollBar()->maximum());
        QVERIFY(lanes.viewport()->rect().contains(centreOf(lanes, turn(app, 1999))));
        QCOMPARE(lanes.indexAt(centreOf(lanes, turn(app, 1999))), turn(app, 1999));
        const QImage picture = lanes.viewport()->grab().toImage();
        const QPoint card = lanes.visualRect(turn(app, 1999)).topRight() + QPoint(-12, 4);
        QVERIFY(picture.pixelColor(card) != Theme(&lanes).colors().card);
    }
};

LAB_SUITE(ProgramRaceLabTest)

} // namespace lab::test

#include "ProgramRaceLabTest.moc"
