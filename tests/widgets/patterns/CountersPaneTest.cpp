#include "tests/support/TestWindow.h"
#include "widgets/patterns/counters/TilesView.h"

namespace lab::test {

class CountersPaneTest : public QObject {
    Q_OBJECT

private slots:
    void tilesCountAndEdit()
    {
        TestServer server;
        server.ask("MSET counter:a 5 counter:t text");
        const QString before = server.dump();
        TestWindow app(server, "--pane counters");
        auto& tiles = app.find<counters::TilesView>();
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.buttonRect(itemShowing(tiles, "a"), 1).center());
        app.key(Qt::Key_Plus);
        app.key(Qt::Key_Plus);
        app.key(Qt::Key_Minus);
        QCOMPARE(server.ask("GET counter:a"), "7");
        VERIFY_CONTAINS(app.trace(), "Take 1 from a");
        doubleClick(tiles, itemShowing(tiles, "a"));
        app.enter("9223372036854775807");
        app.key(Qt::Key_Space);
        VERIFY_CONTAINS(app.notice("toast"), "would overflow");
        QCOMPARE(itemShowing(tiles, "a").data(Qt::EditRole).toString(), "9223372036854775807");
        app.key(Qt::Key_Delete);
        app.press("add");
        app.fill({"b", "-3"});
        QCOMPARE(server.ask("MGET counter:a counter:b"), "nil -3");
        QVERIFY(!app.shows("crash"));
        for (int step = 0; step < 7; ++step)
            app.undo();
        QCOMPARE(server.dump(), before);
    }

    void aCrashStopsTheTrafficAndLostTilesCanBeDismissed()
    {
        TestWindow app("--pane counters");
        app.press("traffic");
        app.press("crash");
        QVERIFY(!app.find<QPushButton>("traffic").isChecked());
        QAbstractItemView& tiles = app.view("Counters");
        click(tiles, itemShowing(tiles, "the-limit"));
        app.key(Qt::Key_Delete);
        QCOMPARE(tiles.model()->rowCount(), 3);
    }

    void aCrashLosesWhatTheChartSays()
    {
        TestWindow app("--pane counters");
        app.press("save");
        QCOMPARE(app.figure("unsaved") + app.notes("saves"), "0All is saved");
        const QString saved = app.ask("GET counter:clicks");
        app.press("race");
        VERIFY_CONTAINS(app.notice("toast"), "none was lost");
        QCOMPARE(app.figure("unsaved") + u' ' + app.notes("saves"), "1,600 1,600 not saved yet");
        app.press("crash");
        QCOMPARE(app.ask("DBSIZE") + app.obstacle() + app.notes("saves"), "0Gone from Redis");
        app.press("restore");
        QCOMPARE(app.ask("GET counter:clicks"), saved);

        app.ask("INCR counter:likes");
        QTRY_COMPARE(app.figure("unsaved"), "1");
        app.press("timer");
        QTRY_COMPARE_WITH_TIMEOUT(app.figure("unsaved"), "0", 20'000);
    }
};

LAB_SUITE(CountersPaneTest)

} // namespace lab::test

#include "CountersPaneTest.moc"
