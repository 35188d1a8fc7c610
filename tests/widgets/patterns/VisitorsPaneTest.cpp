#include "tests/support/TestWindow.h"

#include <QProgressBar>
#include <QSlider>

namespace lab::test {

class VisitorsPaneTest : public QObject {
    Q_OBJECT

    static QString store(TestWindow& app, int row)
    {
        return app.view("The four stores").model()->index(row, 0).data(Qt::AccessibleDescriptionRole).toString();
    }

private slots:
    void theFourStoresAreCountedAndMeasured()
    {
        TestServer server;
        server.run("visitors.simulate date=2021-01-05 users=4\nvisitors.visit user=9 date=2021-01-06");
        TestWindow app(server, "--pane visitors");
        QCOMPARE(store(app, 0), "1; no error; " + server.ask("MEMORY USAGE dau:20210106") + " bytes; says who");
        app.enterIn("visit", "007");
        VERIFY_CONTAINS(app.notice("toast"), "has no bit");
        VERIFY_CONTAINS(store(app, 2), "1; 50.00% too few");
        QVERIFY(itemShowing(app.view("Visitors"), "007").isValid());
        app.press("span.1");
        VERIFY_CONTAINS(store(app, 1), "6; no error");
        VERIFY_CONTAINS(app.find<Label>("advice").text(), "SUNIONSTORE out dau:20201231 … dau:20210106");
        QCOMPARE(app.figure("day") + app.figure("week"), "≈ 2≈ 6");
        app.undo();
        app.clickChart("trend", {static_cast<double>(QDate(2021, 1, 5).toJulianDay()), 1});
        QCOMPARE(app.figure("day"), "≈ 4");
        app.press("nextDay");
        QCOMPARE(app.figure("day"), "≈ 1");

        server.ask("SET dau:z:20210106 x");
        QTRY_VERIFY(store(app, 1).contains("holds a string"));
        VERIFY_CONTAINS(store(app, 0), "5; no error");
        server.ask("SET dau:20210106 x");
        QTRY_COMPARE(app.view("Visitors").model()->rowCount(), 0);
    }

    void theSliderMeasuresOnAThrowawayServer()
    {
        TestServer server;
        server.run("visitors.visit user=9 date=2021-01-06");
        const QString before = server.dump();
        TestWindow app(server, "--pane visitors --read-only");
        app.find<QSlider>("crowd").setFocus();
        for (int step = 0; step < 3; ++step)
            app.key(Qt::Key_Right);
        VERIFY_CONTAINS(store(app, 0), "10,000; no error");
        VERIFY_CONTAINS(store(app, 3), "14 kB");

        QTest::mouseClick(&app.find<QPushButton>("million"), Qt::LeftButton);
        QTRY_VERIFY(app.shows("cancelJob"));
        app.press("cancelJob");
        VERIFY_CONTAINS(store(app, 0), "1; no error");
        QCOMPARE(server.dump(), before);
    }
};

LAB_SUITE(VisitorsPaneTest)

} // namespace lab::test

#include "VisitorsPaneTest.moc"
