#include "tests/support/TestWindow.h"
#include "widgets/views/PagedTable.h"

namespace lab::test {

class LeaderboardPaneTest : public QObject {
    Q_OBJECT

    static constexpr int member = 1;
    static constexpr int score = 2;

    /// Member mN has rank N.
    static void fillBoard(TestServer& server, int members)
    {
        server.other().call("EVAL", "for n=1,ARGV[1] do redis.call('ZADD','lb:b',1000000-n,'m'..n) end", 0, members);
    }

    static QString firstInSight(PagedTable& table)
    {
        return table.indexAt({0, 2}).siblingAtColumn(member).data().toString();
    }

private slots:
    void draggingABarSetsItsScore()
    {
        TestServer server;
        server.ask("ZADD lb:b 1000 ann 500 bob 250 cy");
        TestWindow app(server, "--pane leaderboard");
        QAbstractItemView& chart = app.view("Chart of the leaders");
        const QRect bob = chart.visualRect(chart.model()->index(1, score));
        const QPoint cy = centreOf(chart, chart.model()->index(2, score));
        drag(chart, cy, cy + QPoint(bob.width(), 0));
        QTRY_VERIFY(std::abs(server.ask("ZSCORE lb:b cy").toInt() - 750) <= 10);
        QVERIFY(app.settle());
        QCOMPARE(chart.indexAt(bob.center()).siblingAtColumn(member).data().toString(), "cy");
        app.undo();
        QCOMPARE(server.ask("ZSCORE lb:b cy"), "250");

        app.key(Qt::Key_Right);
        QCOMPARE(server.ask("ZSCORE lb:b cy"), "260");
        app.key(Qt::Key_Delete);
        QCOMPARE(server.ask("ZRANGE lb:b 0 -1"), "bob ann");
    }

    void oddScoresDrawSensibly()
    {
        TestServer server;
        server.ask("ZADD lb:b inf top 100000000070000 big -50000000000000 minus -inf bottom");
        TestWindow app(server, "--pane leaderboard");
        QAbstractItemView& chart = app.view("Chart of the leaders");
        const auto bar = [&](int row) { return chart.visualRect(chart.model()->index(row, score)); };
        QVERIFY(bar(0).right() > bar(1).right() && bar(3).left() < bar(2).left());
        QVERIFY(std::abs(bar(2).right() - bar(1).left()) <= 2);
        QVERIFY(chart.rect().contains(bar(0) | bar(3)));
        QCOMPARE(chart.model()->index(1, score).data().toString(), "100,000,000,070,000");
    }

    void theTableEditsInPlace()
    {
        TestServer server;
        server.ask("ZADD lb:b 2 ann 1 bob");
        TestWindow app(server, "--pane leaderboard");
        QAbstractItemView& table = app.view("Ranking");
        doubleClick(table, table.model()->index(1, score));
        app.enter("nan");
        VERIFY_CONTAINS(app.notice("toast"), "nan is not a number");
        doubleClick(table, table.model()->index(1, score));
        app.enter("9007199254740993");
        VERIFY_CONTAINS(app.notice("toast"), "rounded to 9007199254740992");
        doubleClick(table, table.model()->index(0, score));
        app.enter("7.5");
        app.choose(table, itemShowing(table, "ann", member), "Rename");
        app.enter(R"(<b>\xff)");
        app.press("add");
        app.fill({"b", "小雨", "-1"});
        QCOMPARE(server.ask("ZREVRANGE lb:b 0 -1 WITHSCORES"), R"(bob 7.5 <b>\xff 2 小雨 -1)");
        QCOMPARE(app.notice("toast"), "");
    }

    void anyRankIsReachedWithoutReadingTheBoard()
    {
        TestServer server;
        fillBoard(server, 100'000);
        TestWindow app(server, "--pane leaderboard");
        auto& table = app.find<PagedTable>();
        app.enterIn("find", "#77000");
        QCOMPARE(table.selectedItem(), "m77000");
        app.enterIn("find", "m512");
        centreOf(table, itemShowing(table, "m511", member));
        centreOf(table, itemShowing(table, "m513", member));
        app.enterIn("find", "nobody");
        QCOMPARE(app.notice("toast"), "nobody is not on this board.");

        table.findChild<QScrollBar*>("wholeScrollBar")->setValue(50'000);
        QTRY_COMPARE(firstInSight(table), "m50001");
        table.setFocus();
        app.key(Qt::Key_End);
        QCOMPARE(table.selectedItem(), "m100000");
        for (int page = 0; page < 20; ++page)
            app.key(Qt::Key_PageUp);
        QVERIFY(table.currentIndex().siblingAtColumn(0).data().toString().remove(u',').toInt() < 99'850);
        centreOf(table, table.currentIndex());
        QVERIFY(table.model()->rowCount() < 300);
    }

    void gesturesFarDownTheBoardHitTheRightMember()
    {
        TestServer server;
        fillBoard(server, 2000);
        TestWindow app(server, "--pane leaderboard --show member=m1300");
        auto& table = app.find<PagedTable>();
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.currentIndex()).center()));
        table.setFocus();
        app.key(Qt::Key_Delete);
        app.key(Qt::Key_Down);
        QCOMPARE(table.selectedItem(), "m1301");

        QAbstractItemView& chart = app.view("Chart of the leaders");
        app.choose(chart, chart.model()->index(1, score), "Add points");
        QCOMPARE(table.selectedItem(), "m2");
        app.typeCommand("ZADD lb:other 1 x"); // the pane turns to another board under the open prompt
        app.fill({"5"});
        QCOMPARE(server.ask("ZMSCORE lb:b m2 m1300 m1301") + ", " + server.ask("ZCARD lb:other"),
                 "1000003 nil 998699, 1");
    }

    void aChartNarrowerThanItsMarginStillHasBars()
    {
        TestServer server;
        fillBoard(server, 3);
        TestWindow app(server, "--pane leaderboard");
        QAbstractItemView& chart = app.view("Chart of the leaders");
        chart.setFixedWidth(12);
        QVERIFY(app.settle());
        QVERIFY(!chart.grab().isNull());
        QVERIFY(chart.visualRect(chart.model()->index(0, score)).isValid());
    }

    void aDraftIsWrittenOnlyWhenTheUserSaysSo()
    {
        TestServer server;
        fillBoard(server, 10);
        TestWindow app(server, "--pane leaderboard");
        for (QAbstractItemView* view : {&app.view("Chart of the leaders"), &app.view("Ranking")}) {
            const QByteArray name = view->model()->index(3, member).data().toByteArray();
            doubleClick(*view, view->model()->index(3, score));
            QTest::keyClicks(&app.find<QLineEdit>("editor"), "7");
            server.ask("ZREM lb:b " + name);
            QTRY_COMPARE(app.figure("members"), server.ask("ZCARD lb:b"));
            QVERIFY(app.settle());
            QCOMPARE(app.find<QLineEdit>("editor").text(), "7");
            app.key(Qt::Key_Escape);
            QTRY_VERIFY(!itemShowing(*view, QString::fromUtf8(name), member).isValid());
            QCOMPARE(server.ask("ZSCORE lb:b " + name), "nil");
        }
    }

    void outsideWritesKeepScrollSelectionAndDraft()
    {
        TestServer server;
        fillBoard(server, 5000);
        TestWindow app(server, "--pane leaderboard --show member=m3000");
        auto& table = app.find<PagedTable>();
        const QString first = firstInSight(table);
        doubleClick(table, itemShowing(table, "m3000", member).siblingAtColumn(score));
        QTest::keyClicks(&app.find<QLineEdit>("editor"), "42");

        server.ask("ZADD lb:b 2000000 new1 2000001 new2");
        QTRY_COMPARE(app.figure("members"), "5,002");
        QVERIFY(app.settle());
        QCOMPARE(firstInSight(table), first);
        server.ask("ZADD lb:b 3000000 m3000"); // the edited row itself goes to the top
        QTRY_COMPARE(app.figure("best"), "3,000,000");
        QVERIFY(app.settle());
        QCOMPARE(table.selectedItem(), "m3000");
        QCOMPARE(app.find<QLineEdit>("editor").text(), "42");
        QVERIFY(table.viewport()->rect().contains(app.find<QLineEdit>("editor").geometry().center()));

        app.key(Qt::Key_Return);
        QTRY_COMPARE(server.ask("ZRANGE lb:b 0 0 WITHSCORES"), "m3000 42");
    }
};

LAB_SUITE(LeaderboardPaneTest)

} // namespace lab::test

#include "LeaderboardPaneTest.moc"
