#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QJsonArray>

namespace lab::test {

class TagsTest : public QObject {
    Q_OBJECT

    static constexpr const char* blog = "tags.link post=1 tag=a tag=b\ntags.link post=2 tag=a tag=b tag=c\ntags.link "
                                        "post=3 tag=a\ntags.link post=4 tag=c";

private slots:
    void bothDirectionsChangeTogether()
    {
        TestServer server;
        server.run("tags.link post=1 tag=1 tag=2 tag=3 tag=4 tag=5");
        QCOMPARE(server.ask("SCARD post:1:tag"), "5");
        QCOMPARE(server.ask("SMEMBERS tag:3:post"), "1");
        QCOMPARE(server.run("tags.unlink post=1 tag=3 tag=9\ntags.of post=1"), "{'tags':['1','2','4','5']}");
        QCOMPARE(server.ask("EXISTS tag:3:post"), "0");
        server.ask("SET tag:bad:post x");
        VERIFY_CONTAINS(server.refusal("tags.link post=2 tag=good tag=bad"), "WRONGTYPE: tag:bad:post");
    }

    void onlyTheNaiveRecipeLeavesAOneWayLink()
    {
        TestServer server;
        QCOMPARE(server.run("tags.interruptLink post=p tag=safe"), "{'oneWay':false}");
        QCOMPARE(server.run("tags.interruptLink post=p tag=naive recipe=naive"), "{'oneWay':true}");
        QCOMPARE(server.commands(), "SADD post:p:tag naive");
        QCOMPARE(server.dump(), "post:p:tag | set | -1 | naive safe\ntag:safe:post | set | -1 | p");
        server.run("tags.remove tag=naive");
        QCOMPARE(server.ask("SMEMBERS post:p:tag"), "safe");
    }

    void queriesCombine()
    {
        TestServer server;
        server.run(blog);
        QCOMPARE(server.run("tags.posts all=a all=b"), "{'posts':['1','2']}");
        QCOMPARE(server.commands(), "SINTER tag:a:post tag:b:post");
        QCOMPARE(server.run("tags.posts any=b any=c"), "{'posts':['1','2','4']}");
        QCOMPARE(server.run("tags.posts all=a none=c"), "{'posts':['1','3']}");
        QCOMPARE(server.commands(), "SDIFF tag:a:post tag:c:post");
        QCOMPARE(server.run("tags.posts all=a any=b any=unknown none=c"), "{'posts':['1']}");
        QCOMPARE(server.run("tags.posts none=b"), "{'posts':['3','4']}");
        QCOMPARE(server.run("tags.related tag=c"), "{'tags':[{'count':1,'tag':'a'},{'count':1,'tag':'b'}]}");
        QCOMPARE(server.run("tags.related tag=a"), "{'tags':[{'count':2,'tag':'b'},{'count':1,'tag':'c'}]}");
    }

    void largeSetsAreCombinedFromPages()
    {
        TestServer server(TestServer::Shape::Single);
        server.ask(
            R"(EVAL "for n=1,6000 do redis.call('SADD','tag:all:post',n) if n%3==0 then redis.call('SADD','tag:third:post',n) end end" 0)");
        QCOMPARE(server.result("tags.posts all=all all=third")["posts"].toArray().size(), 2000);
        QCOMPARE(server.result("tags.posts all=all none=third")["posts"].toArray().size(), 4000);
        QVERIFY(!server.ask("INFO commandstats").contains(QRegularExpression("sinter|sdiff")));
    }

    void renamingAndRemovingReachEveryLink()
    {
        TestServer server;
        server.run(blog);
        QCOMPARE(server.refusal("tags.rename tag=a to=b"), "to: the tag b already exists");
        QCOMPARE(server.refusal("tags.rename tag=x to=y"), "tag: there is no tag x");
        QCOMPARE(server.refusal("tags.remove tag=a post=1"), "tags.remove takes either tag or post");
        server.run("tags.rename tag=c to=z\ntags.remove tag=a\ntags.remove post=2\ntags.remove post=2");
        QCOMPARE(server.dump(), "post:1:tag | set | -1 | b\npost:4:tag | set | -1 | z\ntag:b:post | set | -1 | "
                                "1\ntag:z:post | set | -1 | 4");
    }

    void anyNameWillDo()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames())
            server.run("tags.link post=" + name + " tag=" + name);
        for (const QByteArray& name : awkwardNames()) {
            QCOMPARE(server.result("tags.posts all=" + name)["posts"], server.result("tags.of post=" + name)["tags"]);
            QCOMPARE(server.result("tags.posts none=" + name)["posts"].toArray().size(), awkwardNames().size() - 1);
        }
    }
};

LAB_SUITE(TagsTest)

} // namespace lab::test

#include "TagsTest.moc"
