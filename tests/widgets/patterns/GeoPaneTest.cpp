#include "tests/support/TestWindow.h"
#include "widgets/patterns/geo/MapView.h"

namespace lab::test {

class GeoPaneTest : public QObject {
    Q_OBJECT

    static constexpr const char* cabs = "GEOADD geo:cabs 2.35 48.862 ann 2.39 48.86 bob 2.31 48.85 cy";
    static constexpr const char* onCabs = "--pane geo --show circle=2.35,48.86,1000";

    static QPoint pointOf(TestWindow& app, geo::Position position)
    {
        return app.find<geo::MapView>().projection().toPoint(position).toPoint();
    }

    static QString listed(TestWindow& app)
    {
        const QAbstractItemModel& model = *app.view("Nearest first").model();
        QStringList members;
        for (int row = 0; row < model.rowCount(); ++row)
            members << model.index(row, 0).data().toString();
        return members.join(u' ');
    }

private slots:
    void draggingTheCircleOrItsRimSearches()
    {
        TestServer server;
        server.ask(cabs);
        const QString before = server.dump();
        TestWindow app(server, onCabs);
        auto& map = app.find<geo::MapView>();
        QCOMPARE(listed(app), "ann");
        drag(map, pointOf(app, {2.35, 48.857}), pointOf(app, {2.385, 48.857}));
        QTRY_COMPARE(listed(app), "bob");
        QTRY_VERIFY(app.trace().contains("GEOSEARCH geo:cabs FROMLONLAT 2.38"));
        QVERIFY(app.settle());
        drag(map, pointOf(app, map.circle().value_or(geo::Circle()).rimAt(270)), pointOf(app, {2.34, 48.86}));
        QTRY_COMPARE(listed(app), "bob ann");
        QCOMPARE(app.figure("found"), "2");
        QCOMPARE(server.dump(), before);
    }

    void aPlaceIsDraggedRemovedAndTaken()
    {
        TestServer server;
        server.ask(cabs);
        const QString before = server.dump();
        TestWindow app(server, onCabs);
        auto& map = app.find<geo::MapView>();
        drag(map, centreOf(map, itemShowing(map, "bob")), pointOf(app, {2.357, 48.857}));
        QTRY_COMPARE(listed(app), "ann bob");
        app.undo();
        QCOMPARE(server.dump(), before);

        click(map, itemShowing(map, "cy"));
        map.setFocus();
        app.key(Qt::Key_Delete);
        QTRY_COMPARE(app.figure("places"), "2");
        app.press("take");
        QTRY_COMPARE(server.ask("ZRANGE geo:cabs 0 -1"), "bob");
    }

    void aDoubleClickAddsAPlaceThere()
    {
        TestServer server;
        server.ask(cabs);
        TestWindow app(server, onCabs);
        QTest::mouseDClick(app.find<geo::MapView>().viewport(), Qt::LeftButton, {}, pointOf(app, {2.37, 48.855}));
        app.fill({"dan"});
        QTRY_COMPARE(server.ask("GEOSEARCH geo:cabs FROMLONLAT 2.37 48.855 BYRADIUS 100 m"), "dan");
        app.press("add");
        app.fill({"pole", "0", "90"});
        QVERIFY(app.settle());
        QCOMPARE(server.ask("ZCARD geo:cabs"), "4");
    }

    void aTypedCommandTurnsToItsMapAcrossTheDateLine()
    {
        TestServer server;
        server.ask(cabs);
        TestWindow app(server, onCabs);
        app.typeCommand("GEOADD geo:fiji 179.9 -17 west -179.9 -17 east");
        auto& map = app.find<geo::MapView>();
        QTRY_COMPARE(map.model()->rowCount(), 2);
        const QPoint west = centreOf(map, itemShowing(map, "west"));
        const QPoint east = centreOf(map, itemShowing(map, "east"));
        QVERIFY(west.x() + 100 < east.x() && map.rect().contains(west) && map.rect().contains(east));
        app.press("search");
        app.fill({"179.95", "-17", "20000"});
        QTRY_COMPARE(listed(app), "west east");
    }

    void aCrowdShowsItsPlacesOnlyFromClose()
    {
        TestServer server;
        server.other().call("EVAL",
                            "for n=0,19999 do redis.call('GEOADD','geo:big',n%200/100,math.floor(n/200)/100,n) end", 0);
        TestWindow app(server, "--pane geo");
        auto& map = app.find<geo::MapView>();
        QCOMPARE(app.figure("places"), "20,000");
        QCOMPARE(app.figure("found"), "–");
        QCOMPARE(map.model()->rowCount(), 0);
        QVERIFY(!server.ask("INFO commandstats").contains("geosearch"));
        map.zoomBy(25);
        QTRY_VERIFY(map.model()->rowCount() > 0);
    }
};

LAB_SUITE(GeoPaneTest)

} // namespace lab::test

#include "GeoPaneTest.moc"
