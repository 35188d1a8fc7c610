#include "tests/support/TestWindow.h"
#include "widgets/patterns/sale/ShelfView.h"

namespace lab::test {

class SalePaneTest : public QObject {
    Q_OBJECT

    static QString figures(TestWindow& app)
    {
        return QStringList{app.figure("stock"), app.figure("buyers"), app.figure("oversold")}.join(u' ');
    }

    static qsizetype shoppersWho(TestWindow& app, const QString& state)
    {
        const QAbstractItemModel& crowd = *app.view("Crowd").model();
        return crowd.match(crowd.index(0, 0), Qt::AccessibleDescriptionRole, state, -1, Qt::MatchExactly).size();
    }

private slots:
    void theCrowdAndTheShelfAreEditedAndUndone()
    {
        TestServer server;
        server.ask("SET stock:tent 2");
        const QString before = server.dump();
        TestWindow app(server, "--pane sale");
        QAbstractItemView& crowd = app.view("Crowd");
        click(crowd, itemShowing(crowd, "u3"));
        QTRY_COMPARE(figures(app), "1 1 0");
        app.key(Qt::Key_Space);
        VERIFY_CONTAINS(app.notice("toast"), "u3 has one already");
        app.press("method.1");
        click(crowd, itemShowing(crowd, "u4"));
        QTRY_COMPARE(figures(app), "0 2 0");
        VERIFY_CONTAINS(app.trace(), "EXEC");
        click(crowd, itemShowing(crowd, "u5"));
        QTRY_COMPARE(shoppersWho(app, "too late"), 1);
        app.choose(crowd, itemShowing(crowd, "u3"), "Refund");
        QTRY_COMPARE(figures(app), "1 1 0");
        QCOMPARE(server.ask("SMEMBERS {stock:tent}:buyers"), "u4");

        auto& shelf = app.find<sale::ShelfView>();
        QTest::mouseClick(&shelf, Qt::LeftButton, {}, shelf.placeRect(3).center().toPoint());
        QTRY_COMPARE(figures(app), "4 1 0");
        QTest::keyClick(&shelf, Qt::Key_Minus);
        QTRY_COMPARE(figures(app), "3 1 0");
        app.choose("edit", "Open a sale…");
        app.fill({"kettle", "5000"});
        QTRY_COMPARE(figures(app), "5,000 0 0");
        QCOMPARE(shelf.itemsPerBox(), 100.0);
        for (int step = 0; step < 6; ++step)
            app.undo();
        QCOMPARE(server.dump(), before);
    }

    void aRushShowsWhatEachRecipeDoes()
    {
        TestWindow app("--pane sale");
        app.press("startOver");
        QTRY_COMPARE(figures(app), "10 0 0");
        app.press("method.2");
        app.press("rush");
        QTRY_COMPARE(figures(app), "-40 50 40");
        VERIFY_CONTAINS(app.notice("toast"), "40 too many");
        QCOMPARE(shoppersWho(app, "oversold"), 40);

        for (const char* method : {"method.0", "method.1"}) {
            app.press("startOver");
            QTRY_COMPARE(shoppersWho(app, "has not bought"), 50);
            app.press(method);
            app.press("rush");
            QTRY_COMPARE(figures(app), "0 10 0");
            QCOMPARE(shoppersWho(app, "too late"), 40);
        }
        VERIFY_CONTAINS(app.notice("toast"), "retries");
    }

    void otherClientsWritesAndOddKeysShow()
    {
        TestServer server;
        TestWindow app(server, "--pane sale");
        VERIFY_CONTAINS(app.obstacle(), "Nothing is on sale yet");
        Command buyers("SADD", "{stock:tent}:buyers", "u50");
        for (int user = 0; user < 3000; ++user)
            buyers.append("user" + QByteArray::number(user));
        server.other().call(buyers);
        server.ask("SET stock:tent -9223372036854775807");
        QTRY_COMPARE(app.obstacle(), "");
        QTRY_COMPARE(app.figure("buyers"), "3,001");
        QTRY_COMPARE(app.figure("oversold"), "9,223,372,036,854,775,807");
        QCOMPARE(shoppersWho(app, "bought one"), 51);
        server.ask("SET stock:tent many");
        QTRY_COMPARE(figures(app), "– 3,001 –");
        server.run("DEL stock:tent\nHSET stock:tent f v");
        QTRY_VERIFY(app.obstacle().contains("stock:tent holds a hash"));
    }
};

LAB_SUITE(SalePaneTest)

} // namespace lab::test

#include "SalePaneTest.moc"
