#include "tests/support/TestWindow.h"
#include "widgets/views/Picker.h"

namespace lab::test {

class BloomPaneTest : public QObject {
    Q_OBJECT

    static QString verdict(TestWindow& app) { return app.find<Label>("verdict").text(); }

private slots:
    void anItemLightsItsBitsAndAClickClearsOne()
    {
        TestServer server;
        server.run("bloom.create name=names items=10 rate=0.1");
        TestWindow app(server, "--pane bloom --show item=ann");
        QTRY_COMPARE(verdict(app), "Bit 1 is dark, so this item is not in the filter.");
        app.press("add");
        QTRY_COMPARE(app.figure("lit"), "3");
        VERIFY_CONTAINS(verdict(app), "All of its bits are lit");
        VERIFY_CONTAINS(app.trace(), "SETBIT bloom:bits:names 23 1");

        QAbstractItemView& bits = app.view("Bits of the filter");
        click(bits, bits.model()->index(14, 0));
        QTRY_COMPARE(verdict(app), "Bit 14 is dark, so this item is not in the filter.");
        app.undo();
        QTRY_COMPARE(server.ask("GETBIT bloom:bits:names 14"), "1");
        bits.setFocus();
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Space);
        QTRY_COMPARE(server.ask("GETBIT bloom:bits:names 15"), "1");
    }

    void aStrangerPassesAndTheRatesAgree()
    {
        TestServer server;
        server.run("bloom.create name=f items=1000 rate=0.01\nbloom.fill name=f count=1000");
        TestWindow app(server, "--pane bloom");
        QCOMPARE(app.figure("predicted") + u' ' + app.figure("measured"), "0.997% 1.11%");
        QTRY_COMPARE(app.plot("rates").series.size(), 2);
        QCOMPARE(app.plot("rates").series[1].points.first(), QPointF(999, 0.0111));
        app.press("stranger");
        QTRY_VERIFY(verdict(app).startsWith("A false positive"));
        QCOMPARE(server.ask("BITCOUNT bloom:bits:f"), "4963");
        app.press("fill");
        QTRY_VERIFY(app.figure("measured").chopped(1).toDouble() > 2);
    }

    void createsFollowsAndDeletesFilters()
    {
        TestServer server;
        TestWindow app(server, "--pane bloom");
        VERIFY_CONTAINS(app.obstacle(), "bloom:bits:<name>");
        app.press("remedy.0");
        app.fill({"a", "10", "0"});
        QTRY_VERIFY(app.find<Label>("error").text().contains("must be at least"));
        app.fill({"a", "10", "0.1"});
        QTRY_COMPARE(app.obstacle(), "");
        server.ask("SETBIT bloom:bits:a 9 1");
        QTRY_COMPARE(app.figure("lit"), "1");

        app.typeCommand("bloom.create name=b items=200000 rate=0.01");
        QTRY_COMPARE(app.find<Picker>().text(), "Filter b");
        QTRY_VERIFY(app.find<Label>("caption").text().startsWith("The first 10,000 bits are drawn. 1,917,012 bits"));
        server.ask("DEL bloom:bits:b");
        QTRY_VERIFY(app.notice("banner").contains("The bitmap is gone"));
        app.choose("filters", "Delete this filter");
        QTRY_COMPARE(server.ask("EXISTS bloom:shape:b"), "0");
    }
};

LAB_SUITE(BloomPaneTest)

} // namespace lab::test

#include "BloomPaneTest.moc"
