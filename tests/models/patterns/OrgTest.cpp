#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QJsonArray>

namespace lab::test {

class OrgTest : public QObject {
    Q_OBJECT

    /// Such as `a[1 2](b c)`, where a ! marks a fault.
    static QString outline(const QJsonArray& branches)
    {
        QStringList parts;
        for (const auto& each : branches) {
            const QJsonObject branch = each.toObject();
            const QString people = branch["people"].toVariant().toStringList().join(u' ');
            const QString children = outline(branch["children"].toArray());
            parts << branch["name"].toString() + (branch.contains("faults") ? "!" : "")
                         + (people.isEmpty() ? "" : u'[' + people + u']')
                         + (children.isEmpty() ? "" : u'(' + children + u')');
        }
        return parts.join(u' ');
    }

    static QString tree(TestServer& server) { return outline(server.result("org.tree")["roots"].toArray()); }

    static void addStorages()
    {
        QTest::addColumn<QByteArray>("storage");
        QTest::addRow("sets") << QByteArray("layout.set name=org.storage value=sets");
        QTest::addRow("paths") << QByteArray("layout.set name=org.storage value=paths");
    }

private slots:
    void theKnownCompany_data() { addStorages(); }
    void theKnownCompany()
    {
        QFETCH(QByteArray, storage);
        TestServer server;
        server.run(storage + "\ndemo.load pattern=org\norg.remove name=Board");
        QCOMPARE(tree(server),
                 storage.endsWith("sets")
                     ? "董事会[1 2 3](总经办(技术中心[4 5 6 7 8](研发部[4 5]) 营销中心 行政中心 运营中心))"
                     : "董事会[1 2 3](总经办(技术中心[4 5 6 7 8](研发部[4 5])))");
        QCOMPARE(server.run("org.chain name=研发部"), "{'ancestors':['技术中心','总经办','董事会']}");
        QCOMPARE(server.run("org.leaders person=6"), "{'people':['1','2','3']}");
        QCOMPARE(server.run("org.leaders person=4"), "{'people':['1','2','3','5','6','7','8']}");
        QCOMPARE(server.run("org.people name=研发部"), "{'people':['4','5']}");
        QCOMPARE(server.run("org.people name=总经办 deep=yes"), "{'people':['4','5','6','7','8']}");
        QCOMPARE(server.run("org.chain name=nowhere"), "{'ancestors':[]}");
        QCOMPARE(server.ask("SMEMBERS dep:技术中心"), "dep:研发部");
        QCOMPARE(server.ask("LRANGE deplist:董事会:总经办:技术中心 0 -1"), "4 5 6 7 8");
    }

    void editsWorkInBothStorages_data() { addStorages(); }
    void editsWorkInBothStorages()
    {
        QFETCH(QByteArray, storage);
        TestServer server;
        server.run(
            storage
            + "\norg.add name=b parent=a person=1\norg.add name=c parent=b person=2\norg.add name=d parent=a person=3");
        QCOMPARE(tree(server), "a(b[1](c[2]) d[3])");
        VERIFY_CONTAINS(server.refusal("org.move name=a parent=c"), "under its own descendant c");
        VERIFY_CONTAINS(server.refusal("org.move name=b parent=b"), "under itself");
        QCOMPARE(server.refusal("org.move name=b parent=x"), "parent: there is no department x");
        QCOMPARE(server.refusal("org.rename name=b to=d"), "to: a department named d already exists");
        VERIFY_CONTAINS(server.refusal("org.add name=c parent=d person=9"), "already exists");
        VERIFY_CONTAINS(server.refusal("org.add name=x"), "Redis keeps no empty set");
        VERIFY_CONTAINS(server.refusal("org.add name=x:per parent=a person=9"),
                        storage.endsWith("sets") ? "clash" : "cannot hold");

        server.run(
            "org.move name=b parent=d\norg.rename name=b to=e\norg.assign person=1 dept=e\norg.assign person=4 dept=z");
        QCOMPARE(tree(server), "a(d[3](e[1](c[2]))) z[4]");
        server.run("org.transfer person=1 from=e to=a\norg.unassign person=4 dept=z\norg.unassign person=4 dept=z");
        QCOMPARE(tree(server), "a[1](d[3](e(c[2])))");
        server.run("org.remove name=e\norg.remove name=e");
        QCOMPARE(server.ask("KEYS *"),
                 storage.endsWith("sets") ? "dep:a dep:a:per dep:d:per" : "deplist:a deplist:a:d");
    }

    void onlySetsHoldAnEmptyLeaf()
    {
        TestServer server;
        server.run("org.add name=b parent=a");
        QCOMPARE(server.dump(), "dep:a | set | -1 | dep:b");
        server.run("layout.set name=org.storage value=paths");
        QCOMPARE(tree(server), "");
        VERIFY_CONTAINS(server.refusal("org.add name=b parent=a"), "cannot hold an empty leaf");
    }

    void twoMovesAtOnceCannotMakeACycle()
    {
        TestServer server;
        server.run("org.add name=a parent=top\norg.add name=b parent=top");
        const auto holding = server.client().gate().holding([&](const Step& /*step*/) {
            server.other().pipeline({Command("SREM", "dep:top", "dep:b"), Command("SADD", "dep:a", "dep:b")});
        });
        VERIFY_CONTAINS(failureOf([&] { server.run("org.move name=a parent=b"); }), "own descendant");
        QCOMPARE(tree(server), "top(a(b))");
    }

    void twoAddsAtOnceCannotGiveTwoParents()
    {
        TestServer server;
        server.run("org.add name=a parent=top\norg.add name=b parent=top");
        const auto holding =
            server.client().gate().holding([&](const Step& /*step*/) { server.ask("SADD dep:b dep:x"); });
        VERIFY_CONTAINS(failureOf([&] { server.run("org.add name=x parent=a"); }), "already exists");
        QCOMPARE(tree(server), "top(a b(x))");
    }

    void aVeryLongChainIsCutIntoSeveralTrees()
    {
        TestServer server(TestServer::Shape::Single);
        server.ask("EVAL \"for n=1,1100 do redis.call('SADD','dep:'..n,'dep:'..(n+1)) end\" 0");
        const QJsonArray roots = server.result("org.tree")["roots"].toArray();
        QCOMPARE(roots.size(), 3);
        VERIFY_CONTAINS(roots[1]["faults"][0].toString(), "Too deep");
    }

    void foreignFaultsAreDrawnAndMarked()
    {
        TestServer server;
        server.run(
            "SADD dep:a dep:c\nSADD dep:b dep:c\nSADD dep:x dep:y\nSADD dep:y dep:x dep:leaf\nSET dep:leaf:per text");
        QCOMPARE(tree(server), "a(c!) b y!(leaf! x)");
        QCOMPARE(server.run("org.chain name=x"), "{'ancestors':['y']}");
        VERIFY_CONTAINS(server.refusal("org.rename name=leaf to=twig"), "WRONGTYPE: dep:leaf:per holds a string");
        VERIFY_CONTAINS(server.refusal("org.people name=y deep=yes"), "WRONGTYPE: dep:leaf:per");
        server.run("org.move name=c parent=b");
        QCOMPARE(tree(server), "b(c) y!(leaf! x)");
    }

    void listsUnderTheSetsPrefixAreDrawnAsPaths()
    {
        TestServer server;
        server.run("RPUSH dep:董事会 1 2\nRPUSH dep:董事会:总经办:技术中心 4");
        QCOMPARE(tree(server), "董事会[1 2](总经办(技术中心[4]))");
        VERIFY_CONTAINS(server.refusal("org.add name=x parent=董事会"),
                        "WRONGTYPE: dep:董事会 is a list of the paths storage");
        server.run("layout.set name=org.storage value=paths\norg.rename name=总经办 to=x");
        QCOMPARE(server.ask("KEYS *"), "dep:董事会 dep:董事会:x:技术中心");
    }

    void anyNameWillDo()
    {
        TestServer server;
        QByteArray parent = "top";
        for (const QByteArray& name : awkwardNames())
            server.run("org.add name=" + name + " parent=" + std::exchange(parent, name) + " person=" + name);
        QCOMPARE(server.result("org.leaders person=" + parent)["people"].toArray().size(), awkwardNames().size() - 1);
        server.run("org.remove name=top");
        QCOMPARE(server.ask("DBSIZE"), "0");
    }
};

LAB_SUITE(OrgTest)

} // namespace lab::test

#include "OrgTest.moc"
