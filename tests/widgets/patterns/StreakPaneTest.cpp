#include "tests/support/TestWindow.h"
#include "widgets/patterns/streak/WalkView.h"

namespace lab::test {

class StreakPaneTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOrAKeyFlipsADay()
    {
        TestServer server;
        server.ask(R"(SET login:7 "\x7b\x0c")");
        TestWindow app(server, "--pane streak");
        QAbstractItemView& year = app.view("Days of the year");
        QCOMPARE(app.figure("longest") + app.figure("current"), "4 days0 days");
        click(year, year.model()->index(5, 0));
        QTRY_COMPARE(app.figure("longest"), "7 days");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Space);
        auto& strip = app.find<streak::WalkView>();
        QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.rectOf(0).center().toPoint());
        QTRY_COMPARE(server.ask("GET login:7"), R"(\xff\x04)");
        for (int step = 0; step < 3; ++step)
            app.undo();
        QCOMPARE(server.ask("GET login:7"), R"({\x0c)");

        app.press("previousYear");
        click(year, year.model()->index(365, 0));
        QTRY_VERIFY(app.notice("toast").contains("2020-12-31 is before the launch"));
    }

    void theWalkShowsEachHop()
    {
        TestServer server;
        server.ask(R"(SET login:7 "\x7b\x0c")");
        TestWindow app(server, "--pane streak");
        const Label& hop = app.find<Label>("hop");
        if (server.other().greeting().version.majorVersion() < 7) {
            VERIFY_CONTAINS(hop.text(), "Redis 7.0");
            return;
        }
        QCOMPARE(app.figure("hops") + u' ' + hop.text(), "7 BITPOS login:7 0 1 -1 BIT → 5");
        app.press("nextHop");
        QCOMPARE(hop.text(), "BITPOS login:7 1 5 -1 BIT → 6");
        click(app.view("Longest runs"), itemShowing(app.view("Longest runs"), "13 Jan 2021"));
        QCOMPARE(hop.text(), "BITPOS login:7 0 12 -1 BIT → 14");
        server.ask("COPY login:7 new:7");
        app.typeCommand("layout.set name=streak.key value=new:<user>");
        VERIFY_CONTAINS(hop.text(), "BITPOS new:7");
        app.typeCommand("layout.set name=streak.key value=login:<user>");
        app.press("walk");
        VERIFY_CONTAINS(app.trace(), "BITPOS login:7 1 14 -1 BIT");
        QTRY_COMPARE(hop.text(), "BITPOS login:7 0 6 -1 BIT → 8");
    }

    void startsEmptyAndFollowsTypedCommands()
    {
        TestServer server;
        server.ask("HSET login: token user");
        TestWindow app(server, "--pane streak");
        VERIFY_CONTAINS(app.obstacle(), "login:<user>");
        app.press("remedy.0");
        app.fill({"ann"});
        QTRY_COMPARE(app.obstacle(), "");
        QCOMPARE(app.figure("current"), "1 day");
        app.typeCommand("SETBIT login:bob 400 1");
        QCOMPARE(app.view("Days of the year").currentIndex().data().toString(), "5 February is bit 400");
        app.typeCommand("HSET login:cy f v");
        VERIFY_CONTAINS(app.obstacle(), "holds a hash");
    }
};

LAB_SUITE(StreakPaneTest)

} // namespace lab::test

#include "StreakPaneTest.moc"
