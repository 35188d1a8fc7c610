#include "models/patterns/tags/GraphModel.h"
#include "tests/support/TestWindow.h"

namespace lab::test {

class TagsPaneTest : public QObject {
    Q_OBJECT

    static QModelIndex described(const QAbstractItemView& graph, const QString& text)
    {
        return itemShowing(graph, text, 0, Qt::ToolTipRole);
    }

private slots:
    void draggingLinksAndDeleteUnlinks()
    {
        TestServer server;
        server.run("demo.load pattern=tags");
        const QString before = server.dump();
        TestWindow app(server, "--pane tags");
        QAbstractItemView& graph = app.view("Tag graph");
        drag(graph, itemShowing(graph, "joins"), itemShowing(graph, "lua"));
        QVERIFY(app.settle());
        QCOMPARE(server.ask("SMEMBERS post:joins:tag") + server.ask("SISMEMBER tag:lua:post joins"), "lua sql1");
        click(graph, described(graph, "signals is tagged qt"));
        app.key(Qt::Key_Delete);
        app.key(Qt::Key_Delete); // nothing is selected any more
        QCOMPARE(server.ask("EXISTS post:signals:tag") + server.ask("SISMEMBER tag:qt:post signals"), "00");
        doubleClick(graph, itemShowing(graph, "sql"));
        app.enter("数据库");
        QCOMPARE(server.ask("SMEMBERS post:indexes:tag"), "数据库");
        for (int step = 0; step < 3; ++step)
            app.undo();
        QCOMPARE(server.dump(), before);
    }

    void selectedTagsMakeAQuery()
    {
        TestServer server;
        server.run("demo.load pattern=tags");
        TestWindow app(server, "--pane tags");
        QAbstractItemView& graph = app.view("Tag graph");
        const auto query = [&] { return app.find<Label>("query").text(); };
        click(graph, itemShowing(graph, "redis"));
        click(graph, itemShowing(graph, "caching"));
        QTRY_COMPARE(query(), "SINTER tag:redis:post tag:caching:post → 3 posts");
        QVERIFY(itemShowing(graph, "stampede").data(tags::GraphModel::MatchesRole).toBool());
        QVERIFY(!itemShowing(graph, "scripts").data(tags::GraphModel::MatchesRole).toBool());
        app.press("term.2");
        click(graph, itemShowing(graph, "caching"));
        QTRY_COMPARE(query(), "SDIFF tag:redis:post tag:caching:post → 4 posts");
        app.press("clearQuery");
        app.press("term.1");
        click(graph, itemShowing(graph, "qt"));
        click(graph, itemShowing(graph, "sql"));
        QTRY_COMPARE(query(), "SUNION tag:qt:post tag:sql:post → 6 posts");
    }

    void thePictureStaysPutWhenDataChanges()
    {
        TestServer server;
        server.run("demo.load pattern=tags");
        TestWindow app(server, "--pane tags");
        QAbstractItemView& graph = app.view("Tag graph");
        app.press("zoomOut");
        const auto places = [&] {
            QList<QRect> rects;
            for (const char* post : {"joins", "stampede", "mocks"})
                rects << graph.visualRect(itemShowing(graph, post));
            return rects;
        };
        const QList<QRect> before = places();
        server.run("tags.link post=fresh tag=redis tag=new\ntags.unlink post=hot-keys tag=scaling");
        QTRY_COMPARE(app.figure("tags"), "13");
        QVERIFY(app.settle());
        QCOMPARE(places(), before);
        QCOMPARE(graph.indexAt(centreOf(graph, itemShowing(graph, "fresh"))).data().toString(), "fresh");
    }

    void aNaiveCrashLeavesAOneWayLinkToMend()
    {
        TestWindow app("--pane tags");
        app.ask("FLUSHDB");
        app.typeCommand("tags.link post=p tag=a");
        app.typeCommand("tags.link post=q tag=a tag=b");
        QAbstractItemView& graph = app.view("Tag graph");
        app.press("recipe.1");
        app.press("crash");
        app.press("link");
        app.fill({"p", "c"});
        QCOMPARE(app.ask("SMISMEMBER post:p:tag a c") + app.ask("EXISTS tag:c:post"), "1 10");
        VERIFY_CONTAINS(app.notice("banner"), "1 link is one-way");
        app.choose(graph, described(graph, "One-way link: post p lists tag c, but the tag does not list the post"),
                   "Add the missing");
        QCOMPARE(app.ask("SMEMBERS tag:c:post"), "p");
        QTRY_COMPARE(app.notice("banner"), "");
    }

    void aLargeGraphShowsANeighbourhood()
    {
        TestServer server;
        server.ask(
            "EVAL \"for n=1,2000 do for _,t in ipairs{n%40,40+n%3} do redis.call('SADD','post:p'..n..':tag','t'..t) "
            "redis.call('SADD','tag:t'..t..':post','p'..n) end end\" 0");
        TestWindow app(server, "--pane tags");
        app.enterIn("find", "t7");
        const QAbstractItemView& graph = app.view("Tag graph");
        QCOMPARE(app.figure("posts") + ", " + app.figure("matches"), "2,000, 50");
        QList<QPoint> centres;
        for (int post = 1; post <= 2000; ++post) {
            if (const QModelIndex node = itemShowing(graph, u'p' + QString::number(post)); node.isValid()) {
                QCOMPARE(post % 40, 7);
                const QRect disc = graph.visualRect(node);
                for (const QPoint other : std::as_const(centres))
                    QVERIFY2(!disc.contains(other), qPrintable(node.data().toString() + " covers another post"));
                centres << disc.center();
            }
        }
        QCOMPARE(centres.size(), 30);
        QCOMPARE(app.notice("banner"), "");
        QCOMPARE(qobject_cast<Card*>(graph.parent())->hint().text(),
                 "A neighbourhood: 1,970 posts and 39 tags are left out");
    }
};

LAB_SUITE(TagsPaneTest)

} // namespace lab::test

#include "TagsPaneTest.moc"
