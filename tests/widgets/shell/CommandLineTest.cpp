#include "widgets/tools/commandline/CommandLine.h"
#include "tests/support/TestWindow.h"

#include <QClipboard>

namespace lab::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void runsActionsAndCommands()
    {
        TestServer server;
        TestWindow app(server, "--pane tags");
        app.typeCommand("tags.link post=1 tag=a");
        app.typeCommand("SMEMBERS post:1:tag");
        app.typeCommand("tags.of post=1");
        VERIFY_CONTAINS(app.trace(), "Typed | SMEMBERS post:1:tag | [\"a\"]\n1) \"a\"");
        VERIFY_CONTAINS(app.trace(), "tags: a");
        app.press("copyCommands");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("MULTI\nSADD post:1:tag a\nSADD tag:a:post 1\nEXEC\n"));

        app.typeCommand("tags.lnk post=1");
        VERIFY_CONTAINS(app.trace(), "did you mean tags.link?");
        QCOMPARE(app.find<CommandLine>().text(), "tags.lnk post=1");
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(server.ask("DBSIZE"), "0");

        QVERIFY(!app.trace().contains("SCAN"));
        app.press("showRefreshes");
        VERIFY_CONTAINS(app.trace(), "SCAN");
    }

    void anotherDatabaseStaysInSight()
    {
        TestServer server;
        TestWindow app(server, "");
        app.typeCommand("SELECT 3");
        QVERIFY(app.find<CommandLine>().placeholderText().startsWith("[3] "));
        app.typeCommand("SELECT 0");
        QVERIFY(app.find<CommandLine>().placeholderText().startsWith("Type"));
    }

    void pastedLinesRunUntilOneFails()
    {
        TestServer server;
        TestWindow app(server, "");
        QGuiApplication::clipboard()->setText("SET a 1\r\n# a comment\nSELECT 1\nSELECT 0\nLPUSH a x\nSET b 1");
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.key(Qt::Key_Return);
        QTRY_VERIFY(app.trace().contains("WRONGTYPE"));
        QCOMPARE(server.ask("KEYS *"), "a");
        app.press("runPasted");
        QCOMPARE(server.ask("GET b"), "1");
    }

    void noPasswordIsKept()
    {
        TestServer server;
        TestWindow app(server, "");
        for (const char* line :
             {"PING", "ACL SETUSER ann on +@all >hunter2", "AUTH ann hunter2", "ACL SETUSER ann #hunter2"})
            app.typeCommand(line);
        app.press("showRefreshes");
        QVERIFY(app.trace().contains("AUTH") && !app.trace().contains("hunter2"));
        QCOMPARE(app.find<CommandLine>().history(), QStringList{"PING"});
        app.key(Qt::Key_Up);
        QCOMPARE(app.find<CommandLine>().text(), "PING");
    }

    void aBlockingCommandHoldsNothingUpAndCanBeStopped()
    {
        TestServer server;
        TestWindow app(server, "--pane checkin --show user=1 --show month=2021-01");
        QTest::keyClicks(&app.find<CommandLine>(), "BLPOP never 0\r");
        QTRY_VERIFY(app.shows("stopCommand"));
        click(app.view("Calendar"), app.view("Calendar").model()->index(0, 0));
        QTRY_COMPARE(app.figure("count"), "1");
        app.press("stopCommand");
        QVERIFY(!app.shows("stopCommand"));
        app.typeCommand("ECHO again");
        VERIFY_CONTAINS(app.trace(), "ECHO again | \"again\"");
    }

    void dangerousCommandsAskOnlyOnAUsersOwnServer()
    {
        TestServer server;
        server.ask("SET a 1");
        {
            TestWindow app(server, "");
            for (const char* line : {"flushdb", "KEYS *", "SHUTDOWN NOSAVE"}) {
                app.typeCommand(line);
                QVERIFY(app.shows("confirm"));
                QTest::keyClick(app.find<QPushButton>("confirm").window(), Qt::Key_Escape);
            }
            QCOMPARE(app.trace() + server.ask("DBSIZE"), "1");
            app.typeCommand("FLUSHALL");
            app.press("confirm");
            QCOMPARE(server.ask("DBSIZE"), "0");
        }
        TestWindow sandbox("");
        sandbox.typeCommand("FLUSHALL");
        QTRY_VERIFY(sandbox.obstacle().contains("Nobody has checked in"));
    }
};

LAB_SUITE(CommandLineTest)

} // namespace lab::test

#include "CommandLineTest.moc"
