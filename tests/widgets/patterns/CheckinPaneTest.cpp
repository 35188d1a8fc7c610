#include "tests/support/TestWindow.h"
#include "widgets/views/Picker.h"

namespace lab::test {

class CheckinPaneTest : public QObject {
    Q_OBJECT

    static constexpr const char* january = "--pane checkin --show user=1225 --show month=2021-01";

    static QModelIndex day(TestWindow& app, int number) { return app.view("Calendar").model()->index(number - 1, 0); }

private slots:
    void aClickSetsTheBitAndShowsTheCommand()
    {
        TestServer server;
        TestWindow app(server, january);
        QCOMPARE(app.view("Calendar").currentIndex(), day(app, 1));
        click(app.view("Calendar"), day(app, 6));
        QTRY_COMPARE(server.ask("GETBIT u:sign:1225:202101 5"), "1");
        QTRY_COMPARE(app.trace(), "Check in on 6 January | SETBIT u:sign:1225:202101 5 1 | (integer) 0");
        QTRY_COMPARE(app.figure("count") + app.figure("first") + app.figure("longest"), "16 Jan1 day");
        QTRY_COMPARE(app.view("In Redis").model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString(),
                     R"(a string, 1 byte: \x04)");

        app.press("count");
        VERIFY_CONTAINS(app.trace(), "Days checked in | BITCOUNT u:sign:1225:202101");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(server.ask("DBSIZE"), "0");
        app.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(server.ask("GETBIT u:sign:1225:202101 5"), "1");
    }

    void keysAndBitsEditToo()
    {
        TestServer server;
        TestWindow app(server, january);
        QAbstractItemView& bits = app.view("Bits");
        click(bits, day(app, 1));
        app.view("Calendar").setFocus();
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_PageDown, Qt::Key_End, Qt::Key_Space})
            app.key(key);
        click(bits, day(app, 30)); // February has no such day
        QVERIFY(app.settle());
        QCOMPARE(server.ask("MGET u:sign:1225:202101 u:sign:1225:202102"), R"(\x80\x80 \x00\x00\x00\x10)");

        QTest::mouseMove(app.window().windowHandle(),
                         bits.viewport()->mapTo(&app.window(), centreOf(bits, day(app, 3))));
        QTRY_COMPARE(app.find<Label>("pointed").text(), "3 February is bit 2");
    }

    void pickersAndTheYearTurnThePage()
    {
        TestServer server;
        server.ask(R"(MSET u:sign:ann:202103 "\xe0" u:sign:bob:202012 "\xff" u:sign:bob:202103 "\x80")");
        TestWindow app(server, "--pane checkin");
        QCOMPARE(app.figure("count"), "3");
        QTest::mouseClick(&app.find<Picker>(), Qt::LeftButton);
        app.enter("bob");
        QCOMPARE(app.figure("count"), "1");
        click(app.view("Months of the year"), itemShowing(app.view("Months of the year"), "Jan"));
        app.press("previousMonth");
        QCOMPARE(app.figure("count"), "8");
        app.press("month");
        app.fill({"2021-13"});
        VERIFY_CONTAINS(app.find<Label>("error").text(), "not a month");
        app.fill({"2021-03"});
        QCOMPARE(app.figure("count"), "1");
    }

    void followsOutsideWritesAndTypedCommands()
    {
        TestServer server;
        TestWindow app(server, january);
        server.ask("SETBIT u:sign:1225:202101 9 1");
        QTRY_COMPARE(day(app, 10).data(Qt::CheckStateRole).toInt(), Qt::Checked);
        app.typeCommand("SETBIT u:sign:小雨:202002 30 1");
        QCOMPARE(app.find<Picker>().text() + ", " + app.find<QPushButton>("month").text(), "User 小雨, February 2020");
        VERIFY_CONTAINS(app.notice("banner"), "Bit 30 is set, but it lies past the end of the month");
        QCOMPARE(app.figure("count"), "0");
    }

    void emptyAndWrongTypeAreExplained()
    {
        TestServer server;
        TestWindow app(server, "--pane checkin");
        VERIFY_CONTAINS(app.obstacle(), "u:sign:<user>:<yyyyMM>");
        QCOMPARE(server.ask("DBSIZE"), "0");
        app.press("remedy.0");
        app.fill({"ann"});
        QTRY_COMPARE(app.obstacle(), "");
        const QByteArray key = "u:sign:ann:" + QDate::currentDate().toString("yyyyMM").toLatin1();
        QCOMPARE(server.ask("BITCOUNT " + key), "1");

        server.other().commit(
            Batch().addUnchecked(Command("UNLINK", key)).addUnchecked(Command("HSET", key, "f", "v")));
        QTRY_VERIFY(app.obstacle().contains("holds a hash"));
        app.press("nextMonth");
        QCOMPARE(app.obstacle(), "");
    }
};

LAB_SUITE(CheckinPaneTest)

} // namespace lab::test

#include "CheckinPaneTest.moc"
