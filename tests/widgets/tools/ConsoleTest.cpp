#include "tests/support/Folder.h"
#include "tests/widgets/tools/TestConsole.h"
#include "widgets/richtext/RichTextView.h"

#include <QTextBlock>

namespace lab::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    struct PaintCounter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            count += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
        int count = 0;
    };

    static QString urlOf(const Endpoint& user) { return "--url unix://guest:secret@" + user.socketPath; }

private slots:
    void spacesAndEmptyStringsReachTheServer()
    {
        TestServer server;
        TestConsole app(server);
        QCOMPARE(app.answer("SET a \"  two\""), "OK");
        QCOMPARE(app.answer("SET b \"\""), "OK");
        QCOMPARE(app.answer("STRLEN a"), "(integer) 5");
        QCOMPARE(app.answer("STRLEN b"), "(integer) 0");
        QCOMPARE(app.answer("MGET a b c"), "1) \"  two\"\n2) \"\"\n3) (nil)");
        QCOMPARE(app.answer("SET c \u00a0小"), "OK");
        QCOMPARE(server.ask("STRLEN c"), "5");
        QVERIFY(app.transcript().timeAt(0).endsWith("s") && app.transcript().timeAt(1).isEmpty());
    }

    void readOnlyModeRefusesWhatMayWrite()
    {
        TestServer server;
        server.run("SET k v\nEXPIRE k 600");
        const QString before = server.dump();
        TestConsole app(server, "--read-only");
        for (const char* line :
             {"PFADD h a", "BITOP NOT d k", "GETEX k PERSIST", "BITFIELD k SET u8 0 1", "FLUSHDB",
              "CONFIG SET maxmemory 1gb", "EVAL \"redis.call('DEL', KEYS[1])\" 1 k", "tags.link post=1 tag=a"})
            VERIFY_CONTAINS(app.answer(line), "refused in read-only mode");
        QCOMPARE(server.dump(), before);
        QCOMPARE(server.ask("CONFIG GET maxmemory"), "maxmemory 0");
        QCOMPARE(app.answer("GET k"), "\"v\"");
        VERIFY_CONTAINS(app.answer("SUBSCRIBE news"), "1) \"subscribe\"");
        VERIFY_CONTAINS(app.answer("MONITOR"), "OK");
    }

    void markupStaysTextAndErrorsStandOut()
    {
        TestServer server;
        server.ask("SET t \"<b>x</b><img src=x>\"");
        TestConsole app(server);
        QCOMPARE(app.answer("GET t"), "\"<b>x</b><img src=x>\"");
        VERIFY_CONTAINS(app.answer("LPUSH t <i>"), "(error) WRONGTYPE");
        const auto colorOfLastLine = [&] {
            return app.transcript().document()->lastBlock().begin().fragment().charFormat().foreground().color();
        };
        QCOMPARE(colorOfLastLine(), Theme(nullptr).colors().danger);
        const QString text = app.text();
        Theme::apply(Scheme::Dark, 1.5);
        QTRY_COMPARE(colorOfLastLine(), Theme(Scheme::Dark, {}).colors().danger);
        Theme::apply(Scheme::Light, 1);

        app.press("copyConsole");
        QCOMPARE(QGuiApplication::clipboard()->text(), text);
        app.key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.text().isEmpty() && app.shows("invitation"));
    }

    void restrictedUsersAreToldWhatIsDenied()
    {
        TestServer server(TestServer::Shape::Single);
        server.ask("SET k v");
        for (const char* rules : {"+@read +@connection", "+@all -@dangerous", "+@read +@connection -command"}) {
            TestConsole app(urlOf(server.userWith(rules)));
            QCOMPARE(app.hint().accessibleDescription().contains("NOPERM"), QByteArray(rules).endsWith("-command"));
            QCOMPARE(app.answer("GET k"), "\"v\"");
            VERIFY_CONTAINS(app.answer("CONFIG GET dir"), "(error) NOPERM");
            VERIFY_CONTAINS(app.answer("MONITOR"), "(error) NOPERM");
            QVERIFY(!app.shows("stopConsole"));
            QCOMPARE(app.answer("strl\tk"), "(integer) 1");
        }
    }

    void selectAndMultiStayInTheConsole()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.type("SELECT 3\nMULTI\n");
        QCOMPARE(app.input().prompt(), "redis.sock[3](TX)>");
        QCOMPARE(app.answer("SET a here"), "QUEUED");
        VERIFY_CONTAINS(app.answer("tags.of post=1"), "inside MULTI");
        VERIFY_CONTAINS(app.answer("SUBSCRIBE a"), "inside MULTI");

        app.window().serverView().open("tags");
        app.typeCommand("SET a there");
        QCOMPARE(server.ask("GET a"), "there");
        app.window().serverView().open("console");
        app.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(app.answer("EXEC"), "1) OK");
        QCOMPARE(app.input().prompt(), "redis.sock[3]>");
        VERIFY_CONTAINS(app.answer("tags.of post=1"), "SELECT 0");

        server.ask("CLIENT KILL TYPE normal");
        QCOMPARE(app.answer("GET a"), "\"here\"");
        app.type("MULTI\n");
        server.ask("CLIENT KILL TYPE normal");
        VERIFY_CONTAINS(app.answer("DEL a"), "nothing was sent");
        QCOMPARE(app.input().prompt(), "redis.sock[3]>");
        QCOMPARE(app.answer("EXISTS a"), "(integer) 1");
    }

    void actionsPrintTheirCommandsAndCanBeUndone()
    {
        TestServer server;
        TestConsole app(server);
        VERIFY_CONTAINS(app.answer("tags.link post=1 tag=a"), "| SADD post:1:tag a\n| SADD tag:a:post 1");
        VERIFY_CONTAINS(app.answer("tags.of post=1"), "tags: a");
        VERIFY_CONTAINS(app.answer("tags.lnk post=1"), "did you mean tags.link?");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(server.ask("DBSIZE"), "0");
    }

    void dangerousCommandsAskOnAUsersOwnServer()
    {
        TestServer server;
        server.ask("SET a 1");
        {
            TestConsole app(server);
            app.pasteHere("FLUSHDB\nSET b 1");
            app.key(Qt::Key_Return);
            QTest::keyClick(app.find<QPushButton>("confirm").window(), Qt::Key_Escape);
            VERIFY_CONTAINS(app.text(), "It was not sent.\nThe command after it was not run.");
            QCOMPARE(server.ask("KEYS *"), "a");
            app.type("FLUSHALL\n");
            app.press("confirm");
            QTRY_COMPARE(server.ask("DBSIZE"), "0");
        }
        TestConsole sandbox;
        QCOMPARE(sandbox.input().prompt(), "sandbox>");
        QCOMPARE(sandbox.answer("FLUSHALL"), "OK");
    }

    void noPasswordIsShownOrKept()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.type("MONITOR\nACL SETUSER ann on +@all >hunter2\nAUTH ann hunter2\nAUTH \"hunter2\"x\n"
                 "CONFIG SET masterauth hunter2\nCONFIG GET masterauth\nMULTI\nCONFIG GET masterauth\nEXEC\n"
                 "redis-cli -a hunter2\nECHO done\n");
        QTRY_VERIFY(app.text().contains("\"ECHO\" \"done\""));
        QCOMPARE(server.ask("CONFIG GET masterauth"), "masterauth hunter2");
        VERIFY_CONTAINS(app.text(), "1) 1) \"masterauth\"\n   2) \"******\"");
        QVERIFY2(!app.text().contains("hunter2"), qPrintable(app.text()));
        QVERIFY(!app.window().serverView().state().history.join(u' ').contains("hunter2"));
    }

    void aReplyThatIsNestedTooDeeplyLeavesAWorkingConsole()
    {
        TestConsole app;
        const QString answer = app.answer("EVAL \"return {{{{{{{{{{{{7}}}}}}}}}}}}\" 0");
        QVERIFY2(answer.contains("nested more deeply") || answer.endsWith("(integer) 7"), qPrintable(answer));
        QCOMPARE(app.answer("ECHO next"), "\"next\"");
    }

    void hugeRepliesAreCutAndSaySo()
    {
        TestServer server;
        server.other().call("SET", "big", QByteArray(50'000'000, 'x'));
        server.ask("EVAL \"for i = 1, 1000 do redis.call('RPUSH', KEYS[1], string.byte(string.rep('a', 1000), 1, -1)) "
                   "end\" 1 long");
        TestConsole app(server);
        QCOMPARE(app.answer("GET big"), u'"' + QString(64'000, u'x') + "…\"\n… 49,936,000 more bytes are left out");
        QVERIFY(app.answer("LRANGE long 0 -1").endsWith("5000) \"97\"\n… 995,000 more values are left out"));
        for (int count = 0; count < 4; ++count)
            app.answer("LRANGE long 0 4999");
        QCOMPARE(app.transcript().blockCount(), 20'000);
        QCOMPARE(app.find<Label>("dropped").text(), "5,009 older lines were dropped");
    }

    void inALessonCommandsAreMovesAndNothingStreams()
    {
        const Folder folder;
        TestConsole app("--lesson " + QString::fromUtf8(folder.lesson("## A\n" + block("goal", "GET a => 1"))));
        app.window().serverView().open("console");
        app.key(Qt::Key_L, Qt::ControlModifier);
        VERIFY_CONTAINS(app.answer("MONITOR"), "not available in a lesson");
        app.type("MULTI\nSET a 1\n");
        QCOMPARE(app.input().prompt(), "sandbox(TX)>");
        app.type("EXEC\n");
        QTRY_VERIFY(app.find<RichTextView>("lessonText").toPlainText().contains("Goal reached"));
    }

    void aServerThatIsDownIsNamedAndFoundAgain()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        server.sandbox().stop();
        QTRY_VERIFY(app.notice("absence").contains("Not connected"));
        VERIFY_CONTAINS(app.answer("PING"), "(error) Cannot connect");
        server.sandbox().startAndWait();
        QTRY_VERIFY(!app.shows("absence"));
        QCOMPARE(app.answer("PING"), "PONG");
    }

    void anEmptyConsoleInvitesAndAnIdleOneRests()
    {
        TestServer server(TestServer::Shape::Single);
        TestConsole app(server);
        app.press("example");
        app.key(Qt::Key_Return);
        QTRY_COMPARE(app.text(), "redis.sock> SCAN 0 COUNT 20\n1) \"0\"\n2) (empty array)");
        QVERIFY(!app.shows("invitation"));

        app.input().clearFocus(); // its caret blinks
        app.settle();
        PaintCounter paints;
        qApp->installEventFilter(&paints);
        server.ask("CONFIG RESETSTAT");
        QTest::qWait(600);
        QCOMPARE(paints.count, 0);
        QCOMPARE(server.ask("INFO commandstats").count("cmdstat_"), 1);
    }
};

LAB_SUITE(ConsoleTest)

} // namespace lab::test

#include "ConsoleTest.moc"
