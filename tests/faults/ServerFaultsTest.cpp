#include "models/redis/client/Collections.h"
#include "models/tools/keyspace/KeyListing.h"
#include "tests/support/Daemon.h"
#include "tests/support/Resharder.h"
#include "tests/support/SentinelSet.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"

#include <QLineEdit>

namespace lab::test {

class ServerFaultsTest : public QObject {
    Q_OBJECT

    static void writeKeys(Client& client, int count)
    {
        Commands writes;
        for (int number = 0; number < count; ++number)
            writes.emplace_back("SET", "key:" + QByteArray::number(number), 1);
        tryInRounds(client, writes);
    }

    /// Opens the key browser, and calls `strike` once some keys are listed, but not all.
    static const keyspace::KeyListing& listAndStrike(TestWindow& app, int count, const std::function<void()>& strike)
    {
        app.window().serverView().open("keys");
        const auto& listing = *app.window().page().findChild<keyspace::KeyListing*>();
        QObject context;
        bool hasStruck = false;
        connect(&listing, &keyspace::KeyListing::changed, &context, [&] {
            if (listing.keys().size() > 0 && listing.keys().size() < count && !std::exchange(hasStruck, true))
                strike();
        });
        if (!QTest::qWaitFor([&] { return hasStruck; }, 30'000))
            refuse("the scan ended before the fault");
        return listing;
    }

private slots:
    void killedAndRestartedEmpty()
    {
        TestServer server;
        server.ask("ZADD lb:b 1 ann 2 bob");
        TestWindow app(server, "--pane leaderboard");
        app.typeCommand("leaderboard.add board=b member=ann by=5");
        server.sandbox().stop();
        QTRY_VERIFY(app.notice("banner").contains("Disconnected"));
        app.view("Chart of the leaders").setFocus();
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Delete);
        VERIFY_CONTAINS(app.notice("banner"), "Cannot connect");
        QCOMPARE(app.notice("toast"), "That was not done, as there is no connection.");
        server.sandbox().startAndWait();
        QTRY_VERIFY(app.obstacle().contains("No scores here yet"));
        VERIFY_CONTAINS(app.notice("toast"), "Connected again");
        app.undo();
        VERIFY_CONTAINS(app.notice("toast"), "lb:b");
        QCOMPARE(server.ask("DBSIZE"), "0");
        app.typeCommand("leaderboard.set board=b member=cy score=3");
        QCOMPARE(app.figure("members"), "1");
    }

    void theKeptSandboxComesBackWithItsEdits()
    {
        TestWindow app("--sandbox --pane leaderboard --show board=chess-club");
        app.typeCommand("leaderboard.set board=chess-club member=new score=3");
        const qint64 process = processIdOf(*app.window().server().sandbox());
        runTool("sh", {"-c", "kill -9 " + QString::number(process)});
        QTRY_VERIFY(app.notice("toast").contains("stopped"));
        QTRY_VERIFY(processIdOf(*app.window().server().sandbox()) > 0
                    && processIdOf(*app.window().server().sandbox()) != process);
        QTRY_COMPARE(failureOf([&] { app.ask("ZADD lb:chess-club 1 later"); }), "");
        QTRY_COMPARE(app.figure("members") + app.notice("banner"), "18");
    }

    void paused()
    {
        TestServer server;
        server.ask("ZADD lb:b 1 ann 2 bob");
        TestWindow app(server, "--pane leaderboard");
        click(app.view("Ranking"), itemShowing(app.view("Ranking"), "ann", 1));
        QVERIFY(app.settle());
        server.sandbox().setPaused(true);
        QTest::keyClick(&app.view("Ranking"), Qt::Key_Delete);
        QTRY_VERIFY(app.notice("toast").contains("is waiting for the server"));
        QTRY_VERIFY_WITH_TIMEOUT(app.notice("banner").contains("did not answer"), 30'000);
        server.sandbox().setPaused(false);
        QTRY_COMPARE_WITH_TIMEOUT(app.notice("banner"), "", 30'000);
        QTRY_COMPARE(app.figure("members"), server.ask("ZCARD lb:b"));
    }

    void stillLoading()
    {
        // While it loads, Redis answers once every 2 MB.
        TcpServer server("port %1\nkey-load-delay 12000\nrdbcompression no");
        Client client(server.endpoint());
        for (int number = 0; number < 600; ++number)
            client.call("SET", number, QByteArray(131'072, 'x'));
        client.pipeline({Command("ZADD", "lb:b", 1, "ann"), Command("SAVE")});
        server.start("server initialized");
        TestWindow app("--pane leaderboard --url " + server.endpoint().url());
        QTRY_VERIFY2(app.obstacle().contains("loading"), qPrintable(app.obstacle()));
        QTRY_COMPARE_WITH_TIMEOUT(app.obstacle(), "", 30'000);
        QTRY_COMPARE(app.figure("members"), "1");
    }

    void refusingWrites_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QByteArray>("remedy");
        QTest::addColumn<QString>("advice");
        QTest::newRow("out of memory") << QByteArray("CONFIG SET maxmemory 1") << QByteArray("CONFIG SET maxmemory 0")
                                       << "out of memory";
        QTest::newRow("a replica") << QByteArray("REPLICAOF 127.0.0.1 #") << QByteArray("REPLICAOF NO ONE")
                                   << "Connect to its master";
    }

    void refusingWrites()
    {
        QFETCH(QByteArray, fault);
        QFETCH(QByteArray, remedy);
        QFETCH(QString, advice);
        const TcpServer master("port %1\nrequirepass never-told");
        TestServer server;
        server.run("tags.link post=1 tag=a");
        TestWindow app(server, "--pane tags");
        app.agreeToWrites();
        const QString before = server.dump();
        server.ask(fault.replace('#', QByteArray::number(master.endpoint().port)));
        for (const QString line : {"tags.link post=2 tag=a", "counters.add name=n", "limiter.hit client=c"}) {
            app.typeCommand(line);
            VERIFY_CONTAINS(app.trace().section(u'\n', -3), advice);
        }
        QCOMPARE(server.dump(), before);
        QCOMPARE(app.figure("posts") + app.notice("banner"), "1");
        server.ask(remedy);
        app.typeCommand("tags.link post=2 tag=a");
        QCOMPARE(app.figure("posts"), "2");
    }

    void strippedOfItsScripts()
    {
        TestServer server;
        TestWindow app(server, "--pane tags");
        for (const QString post : {"1", "2"}) {
            app.typeCommand("tags.link tag=a post=" + post);
            server.ask("SCRIPT FLUSH");
        }
        app.undo();
        QCOMPARE(server.ask("SMEMBERS tag:a:post") + app.notice("toast"), "1");
    }

    void aFailoverInMidScan()
    {
        constexpr int count = 200'000;
        SentinelSet set;
        Client client(set.endpoint);
        writeKeys(client, count);
        QTRY_COMPARE(client.call("WAIT", 1, 5000).toInteger(), 1);
        TestWindow app("--pane races --url " + set.endpoint.url().replace("://", "://:pw@"));
        const keyspace::KeyListing& listing = listAndStrike(app, count, [&] { set.master.stop(); });
        QTRY_COMPARE_WITH_TIMEOUT(app.window().server().topology().master.port, set.replica.endpoint().port, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(listing.isSettled() && listing.isComplete(), 60'000);
        QCOMPARE(listing.keys().size(), count);
    }

    void aNodeLostInMidScan()
    {
        constexpr int count = 200'000;
        TestServer server(TestServer::Shape::Cluster);
        writeKeys(server.other(), count);
        const Endpoint last = server.other().masters().back();
        onNode(last, Command("SAVE"));
        size_t index = 0;
        while (!QFile::exists(nodeOf(server.sandbox(), index).folder().path() + "/dump.rdb"))
            ++index;
        TestWindow app(server, "--pane races");
        const keyspace::KeyListing& listing =
            listAndStrike(app, count, [&] { nodeOf(server.sandbox(), index).stop(); });
        QTRY_VERIFY2_WITH_TIMEOUT(listing.problem().contains(last.address()), qPrintable(listing.problem()), 30'000);
        QVERIFY(!listing.isComplete());
        nodeOf(server.sandbox(), index).startAndWait();
        QTRY_VERIFY_WITH_TIMEOUT(listing.isSettled() && listing.isComplete(), 60'000);
        QCOMPARE(listing.keys().size(), count);
    }
};

LAB_SUITE(ServerFaultsTest)

} // namespace lab::test

#include "ServerFaultsTest.moc"
