#include "tests/widgets/tools/TestConsole.h"

#include <QRegularExpression>
#include <QScrollBar>

#include <future>

namespace lab::test {

class ConsoleStreamTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockingCommandWaitsAndCanBeStoppedInThreeWays()
    {
        TestServer server;
        TestConsole app(server);
        app.type("BLPOP jobs 0\nECHO later\n");
        QTRY_COMPARE(app.activity(), "Waiting for BLPOP jobs 0  ·  1 command is yet to run");
        server.ask("RPUSH jobs a");
        QTRY_VERIFY(app.text().endsWith("\"later\""));
        VERIFY_CONTAINS(app.text(), "1) \"jobs\"\n2) \"a\"");

        const std::array<std::function<void()>, 3> ways{[&] { app.key(Qt::Key_Escape); },
                                                        [&] { app.key(Qt::Key_C, Qt::ControlModifier); },
                                                        [&] { app.press("stopConsole"); }};
        for (const auto& stop : ways) {
            app.type("BLPOP jobs 0\nSET dropped 1\n");
            QTRY_VERIFY(app.shows("stopConsole"));
            stop();
            QTRY_VERIFY(!app.shows("stopConsole"));
            QVERIFY(app.text().endsWith("The command after it was not run."));
        }
        QCOMPARE(app.answer("RPUSH jobs b"), "(integer) 1");
        QCOMPARE(server.ask("KEYS *") + server.ask("LLEN jobs"), "jobs1");
    }

    void aTypedLoginIsNotLostInSilence()
    {
        TestServer server(TestServer::Shape::Single);
        server.userWith("+@all");
        TestConsole app(server);
        app.type("AUTH guest secret\nBLPOP never 0\n");
        app.key(Qt::Key_Escape);
        QTRY_VERIFY(app.text().contains("The login that was typed here has ended"));
    }

    void aStreamHasTheLoginThatWasTyped()
    {
        TestServer server(TestServer::Shape::Single);
        server.userWith("+@all");
        server.ask("ACL SETUSER default -monitor");
        TestConsole app(server);
        app.type("AUTH guest secret\nMONITOR\n");
        QTRY_VERIFY(app.activity().startsWith("MONITOR"));
        server.ask("SET seen 1");
        QTRY_VERIFY(app.text().contains("\"seen\""));
    }

    void subscriptionsRunBesideCommands()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.pasteHere("SUBSCRIBE a b\nPSUBSCRIBE n*\nPUBLISH a <b>hi</b>");
        app.key(Qt::Key_Return);
        QTRY_VERIFY(app.text().contains("1) \"message\"\n2) \"a\"\n3) \"<b>hi</b>\""));
        server.ask("PUBLISH news \"\\xff\"");
        QTRY_VERIFY(app.text().endsWith("1) \"pmessage\"\n2) \"n*\"\n3) \"news\"\n4) \"\\xff\""));
        QCOMPARE(app.activity(), "SUBSCRIBE a b: 1 message  ·  PSUBSCRIBE n*: 1 message");
        VERIFY_CONTAINS(app.answer("subscribe a b"), "running already");

        app.type("UNSUBSCRIBE a\n");
        QTRY_COMPARE(server.ask("PUBSUB NUMSUB a b"), "a 0 b 1");
        app.type("UNSUBSCRIBE\n");
        QTRY_VERIFY(app.text().endsWith("SUBSCRIBE has ended after 1 message."));
        app.key(Qt::Key_Escape);
        QTRY_COMPARE(server.ask("PUBSUB NUMPAT"), "0");
        QTRY_VERIFY(!app.shows("stopConsole"));
        VERIFY_CONTAINS(app.answer("SUBSCRIBE"), "wrong number of arguments");
    }

    void aLostStreamSaysSo()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.answer("SUBSCRIBE a");
        server.ask("CLIENT KILL TYPE pubsub");
        QTRY_VERIFY(app.text().endsWith("SUBSCRIBE has ended after 0 messages."));
        VERIFY_CONTAINS(app.text(), "was lost");
        QVERIFY(!app.shows("stopConsole"));
    }

    void aFloodIsCountedAndBounded()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.answer("SUBSCRIBE flood");
        [[maybe_unused]] const auto flood = std::async(std::launch::async, [endpoint = server.endpoint()] {
            Client client(endpoint);
            for (int round = 0; round < 300; ++round)
                client.pipeline(Commands(1000, Command("PUBLISH", "flood", round)));
            client.call("PUBLISH", "flood", "last");
        });
        QTRY_VERIFY(app.activity() != "SUBSCRIBE flood: 0 messages");
        app.type("SET typed meanwhile\n");
        QTRY_COMPARE_WITH_TIMEOUT(app.activity(), "SUBSCRIBE flood: 300,001 messages", 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(app.text().contains("3) \"last\""), 60'000);
        QCOMPARE(server.ask("GET typed"), "meanwhile");
        QVERIFY(app.text().contains("messages are left out") && app.transcript().blockCount() <= 20'000);
        if (app.transcript().droppedLines() == 0) {
            qint64 count = app.text().count("1) \"message\"");
            for (auto notes = QRegularExpression("… ([\\d,]+) message").globalMatch(app.text()); notes.hasNext();)
                count += notes.next().captured(1).remove(u',').toLongLong();
            QCOMPARE(count, 300'001);
        }
    }

    void newLinesAreFollowedUnlessTheUserHasScrolledAway()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        const QScrollBar& bar = *app.transcript().verticalScrollBar();
        app.answer("SUBSCRIBE a");
        server.other().pipeline(Commands(50, Command("PUBLISH", "a", QByteArray(500, 'x'))));
        QTRY_COMPARE(app.text().count("\"message\""), 50);
        QTRY_COMPARE(bar.value(), bar.maximum());
        app.key(Qt::Key_PageUp);
        const int top = app.transcript().cursorForPosition({9, 9}).blockNumber();
        server.ask("PUBLISH a more");
        QTRY_VERIFY(app.text().endsWith("\"more\""));
        QCOMPARE(app.transcript().cursorForPosition({9, 9}).blockNumber(), top);
        app.answer("PING");
        QCOMPARE(bar.value(), bar.maximum());
    }

    void closingTheWindowEndsEverything()
    {
        TestServer server(TestServer::Shape::Single);
        for (const bool isServerSilent : {false, true}) {
            {
                TestConsole app(server);
                app.type("MONITOR\nSUBSCRIBE a\nBLPOP never 0\nPING\n");
                QTRY_VERIFY(app.activity().contains("Waiting for BLPOP"));
                server.other().pipeline(Commands(5000, Command("PUBLISH", "a", "x")));
                server.sandbox().setPaused(isServerSilent);
            }
            server.sandbox().setPaused(false);
            QTRY_COMPARE(server.ask("CLIENT LIST").count("addr="), server.ask("CLIENT INFO").count("addr="));
        }
    }

    void onAClusterCommandsAreRoutedAndEveryMasterIsHeard()
    {
        TestServer server(TestServer::Shape::Cluster);
        TestConsole app(server);
        // A master may go on to report the console's own request for the documentation of MONITOR.
        QCOMPARE(app.answer("MONITOR").split(u'\n').count("OK"), 3);
        QSet<QString> masters;
        for (const QByteArray key : {"a", "b", "c"}) {
            const QString master = server.other().masterOf(key).address();
            masters << master;
            app.type("SET " + key + " 1\n");
            QTRY_VERIFY(app.text().contains(QRegularExpression("\\n" + master + " .*\"SET\" \"" + key + "\" \"1\"")));
        }
        QCOMPARE(masters.size(), 3);
        app.key(Qt::Key_Escape);
        QTRY_VERIFY(!app.shows("stopConsole"));

        app.type("MULTI\nINCR a\n");
        QVERIFY(app.input().prompt().endsWith("(TX)>"));
        QCOMPARE(app.answer("EXEC"), "1) (integer) 2");
        app.type("BLPOP jobs 0\n");
        server.ask("RPUSH jobs x");
        QTRY_VERIFY(app.text().endsWith("2) \"x\""));
        if (server.other().greeting().version.majorVersion() < 7)
            return;
        app.answer("SSUBSCRIBE a b c d");
        for (const QByteArray channel : {"a", "b", "c", "d"}) {
            app.type("SPUBLISH " + channel + " hi\n");
            QTRY_VERIFY2(app.text().contains("1) \"smessage\"\n2) \"" + channel + "\"\n3) \"hi\""),
                         qPrintable(app.text().right(600)));
        }
    }
};

LAB_SUITE(ConsoleStreamTest)

} // namespace lab::test

#include "ConsoleStreamTest.moc"
