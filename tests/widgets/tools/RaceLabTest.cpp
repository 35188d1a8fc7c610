#include "tests/support/TestWindow.h"
#include "widgets/controls/ScriptEditor.h"

namespace lab::test {

class RaceLabTest : public QObject {
    Q_OBJECT

    static QString order(TestWindow& app)
    {
        QStringList turns;
        for (int row = 0; row < app.view("Lanes").model()->rowCount(); ++row)
            turns << app.view("Lanes").model()->index(row, 0).data().toString().section(u' ', 0, 1);
        return turns.join(", ");
    }

    static QModelIndex turn(TestWindow& app, int row) { return app.view("Lanes").model()->index(row, 0); }

private slots:
    void draggingBreaksThePromiseAndTheSafeRecipeMendsIt()
    {
        TestServer server;
        TestWindow app(server, "--pane races");
        QCOMPARE(order(app), "A: GET, A: SET, B: GET, B: SET");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
        drag(app.view("Lanes"), turn(app, 2), turn(app, 1));
        app.settle();
        QCOMPARE(order(app), "A: GET, B: GET, A: SET, B: SET");
        QCOMPARE(app.notice("ruling"), "Promise broken. The clients added 2, and the counter says 1.");

        app.press("explore");
        QCOMPARE(app.find<Label>("tally").text(), "4 of 6 orders go wrong.");
        QCOMPARE(app.view("Orders").currentIndex().data().toString(), "A,B,A,B: breaks the promise");
        click(app.view("Orders"), app.view("Orders").model()->index(5, 0));
        app.settle();
        QCOMPARE(order(app), "B: GET, B: SET, A: GET, A: SET");
        app.press("clients.1");
        QCOMPARE(app.find<Label>("tally").text(), "84 of 90 orders go wrong.");
        app.press("explore");
        QCOMPARE(app.find<Label>("tally").text(), "None of the 6 orders goes wrong.");
        QCOMPARE(server.ask("DBSIZE"), "0");
    }

    void crashesAndExpiriesComeAndGo()
    {
        TestWindow app("--pane races --show name=immortal-lock");
        app.press("addCrash");
        QCOMPARE(order(app), "A: SETNX, A crashes, B: SETNX");
        VERIFY_CONTAINS(app.notice("ruling"), "nobody will ever get it");
        app.key(Qt::Key_Delete);
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");

        app.choose("race", "A limit that never ends");
        app.choose(app.view("Lanes"), turn(app, 1), "Let time run out");
        VERIFY_CONTAINS(app.notice("ruling"), "never limit again");
        app.view("Lanes").setFocus();
        app.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(order(app).startsWith("Time runs, A: SET"));
        VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");
    }

    void aRaceOfOnesOwnIsRunAndRemembered()
    {
        const QTemporaryDir home;
        Preferences preferences(home.filePath("settings.ini"));
        {
            TestWindow app("--pane races --show name=custom", &preferences);
            app.find<ScriptEditor>("raceGoal").setPlainText("GET stock");
            QTRY_VERIFY(app.notice("ruling").startsWith("Goal: line 1"));
            app.find<ScriptEditor>("raceGoal").setPlainText("GET stock => 0..");
            app.find<ScriptEditor>("raceB").setPlainText("DECR stock");
            QTRY_COMPARE(order(app), "A: GET, A: DECR, B: DECR");
            app.window().close();
        }
        TestWindow app("--pane races --show name=custom", &preferences);
        app.press("explore");
        QCOMPARE(app.find<Label>("tally").text(), "2 of 3 orders go wrong.");
    }
};

LAB_SUITE(RaceLabTest)

} // namespace lab::test

#include "RaceLabTest.moc"
