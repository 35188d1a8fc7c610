#include "tests/support/TestWindow.h"
#include "widgets/patterns/timeline/CircleView.h"

namespace lab::test {

class TimelinePaneTest : public QObject {
    Q_OBJECT

    static constexpr const char* circle = "timeline.follow user=bob target=ann\ntimeline.follow user=dee target=cy";

private slots:
    void aPostTravelsToEachFollower()
    {
        TestServer server;
        server.run(circle);
        const QString before = server.dump();
        TestWindow app(server, "--pane timeline");
        auto& people = app.find<timeline::CircleView>();
        drag(people, itemShowing(people, "cy"), itemShowing(people, "ann"));
        QTRY_COMPARE(app.figure("followers"), "2");
        int underWay = 0;
        connect(&app.window().server(), &OpenServer::wrote, this,
                [&] { underWay = std::max(underWay, people.postsUnderWay()); });
        app.enterIn("composer", "<b>hello</b>");
        QCOMPARE(underWay, 1);
        VERIFY_CONTAINS(app.notice("toast"), "2 writes");
        VERIFY_CONTAINS(server.ask("LINDEX user:cy:htimeline 0"), "<b>hello</b>");
        QCOMPARE(app.view("Feeds").model()->rowCount(), 3);
        QCOMPARE(app.plot("cost").series.back().points, QList{QPointF(2, 2)});

        click(people, itemShowing(people, "bob"));
        app.key(Qt::Key_Delete);
        click(people, itemShowing(people, "dee"));
        app.key(Qt::Key_Space);
        app.choose(people, itemShowing(people, "bob"), "ann follows bob");
        QCOMPARE(server.ask("SMEMBERS user:ann:followers") + u' ' + server.ask("SMEMBERS user:bob:followers"),
                 "cy dee ann");
        doubleClick(people, itemShowing(people, "cy"));
        QTRY_COMPARE(people.model()->index(0, 0).data().toString(), "cy");
        for (int step = 0; step < 5; ++step)
            app.undo();
        QCOMPARE(server.dump(), before);
    }

    void badEntriesShowAndCanBeDiscarded()
    {
        TestServer server;
        server.run(circle
                   + QByteArray("\nRPUSH user:bob:htimeline 1 2 3 4 5 6 7 8 9 10 {broken\nSET user:ann:utimeline x"));
        TestWindow app(server, "--pane timeline");
        VERIFY_CONTAINS(app.notice("banner"), "user:ann:utimeline holds a string");
        app.press("nextPage");
        click(app.view("Feeds"), itemShowing(app.view("Feeds"), "{broken"));
        app.key(Qt::Key_Delete);
        QCOMPARE(server.ask("LLEN user:bob:htimeline"), "10");
    }

    void aCelebrityPostsOnAThrowawayServer()
    {
        TestServer server;
        TestWindow app(server, "--pane timeline");
        app.press("remedy.0");
        app.fill({"bob", "ann"});
        QTRY_COMPARE(app.obstacle(), "");
        app.press("celebrity");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<Label>("largest").text().contains("100,000 writes"), 120'000);
        QCOMPARE(server.ask("DBSIZE"), "2");
    }
};

LAB_SUITE(TimelinePaneTest)

} // namespace lab::test

#include "TimelinePaneTest.moc"
