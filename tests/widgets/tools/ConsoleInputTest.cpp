#include "tests/widgets/tools/TestConsole.h"

#include <QScrollBar>

namespace lab::test {

class ConsoleInputTest : public QObject {
    Q_OBJECT

    static bool hasDocumentation(TestServer& server) { return server.other().greeting().version.majorVersion() >= 7; }

private slots:
    void completesCommandsAndSubcommands()
    {
        TestServer server;
        TestConsole app(server);
        app.type("hinc");
        QCOMPARE(app.choices(), (QStringList{"HINCRBY", "HINCRBYFLOAT"}));
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Return);
        QCOMPARE(app.input().text(), "HINCRBYFLOAT ");
        QCOMPARE(app.hint().next(), QStringList{"key"});
        QCOMPARE(app.answer("h f 1.5"), "\"1.5\"");

        app.type("object ");
        app.type("enc\t");
        QCOMPARE(app.input().text(), "object ENCODING ");
        VERIFY_CONTAINS(app.hint().accessibleDescription(), "OBJECT ENCODING ");
        app.key(Qt::Key_Escape);

        // Enter runs what was typed, and not a choice that nobody picked.
        app.type("get");
        QVERIFY(app.choices().contains("GETEX"));
        VERIFY_CONTAINS(app.answer({}), "wrong number of arguments for 'get'");
        app.key(Qt::Key_Tab);
        QVERIFY(!app.input().hasFocus());
    }

    void hintsFollowTheArguments()
    {
        TestServer server;
        TestConsole app(server);
        app.type("MSET a 1 ");
        QCOMPARE(app.hint().next(), QStringList{"key"});
        app.key(Qt::Key_Escape);
        app.type("SET k ");
        if (!hasDocumentation(server)) {
            QVERIFY(app.hint().accessibleDescription().split(u'\n').contains("SET key arg [arg …]"));
            VERIFY_CONTAINS(app.hint().accessibleDescription(), "write");
            return;
        }
        VERIFY_CONTAINS(app.hint().accessibleDescription(), "SET key value [NX|XX");
        QCOMPARE(app.hint().next(), QStringList{"value"});
        app.type("\"a b\" p");
        QCOMPARE(app.choices(), (QStringList{"PX", "PXAT"}));
        app.type("\t");
        QCOMPARE(app.hint().next(), QStringList{"milliseconds"});
    }

    void documentationThatCannotBeParsedFallsBack()
    {
        TestServer server;
        TestConsole app(server);
        app.type("BITFIELD ");
        VERIFY_CONTAINS(app.hint().accessibleDescription(), "BITFIELD key [");
        QCOMPARE(app.answer("k GET u8 0"), "1) (integer) 0");
        QCOMPARE(app.window().server().state(), OpenServer::State::Online);
    }

    void completesActionsAndTheirParameters()
    {
        TestServer server;
        TestConsole app(server);
        app.type("tags.lin\tp\t1 ");
        QCOMPARE(app.hint().next(), QStringList{"tag="});
        app.type("\t");
        QCOMPARE(app.choices(), (QStringList{"tag=", "recipe="}));
        app.type("\ta\n");
        VERIFY_CONTAINS(app.text(), "> tags.link post=1 tag=a");
        QTRY_COMPARE(server.ask("SMEMBERS post:1:tag"), "a");
    }

    void theHistoryIsSharedAndSearchable()
    {
        TestServer server;
        TestConsole app(server);
        app.type("ECHO apple\n");
        app.pasteHere("INCR a\nINCR b");
        app.type("\nECHO apricot\n");
        app.window().serverView().open("tags");
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.key(Qt::Key_Up);
        app.key(Qt::Key_Up);
        app.key(Qt::Key_Return);
        QCOMPARE(server.ask("MGET a b"), "2 2");
        app.typeCommand("ECHO small");

        app.window().serverView().open("console");
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.type("ECHO draft");
        for (const char* entry : {"ECHO small", "INCR a\nINCR b", "ECHO apricot"}) {
            app.key(Qt::Key_Up);
            QCOMPARE(app.input().text(), entry);
        }
        for (int count = 0; count < 4; ++count)
            app.key(Qt::Key_Down);
        QCOMPARE(app.input().text(), "ECHO draft");

        app.key(Qt::Key_R, Qt::ControlModifier);
        VERIFY_CONTAINS(app.hint().accessibleDescription(), "Nothing in the history matches");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.input().text(), "ECHO draft");
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_R, Qt::ControlModifier);
        app.type("AP");
        QCOMPARE(app.choices(), (QStringList{"ECHO apricot", "ECHO apple"}));
        app.key(Qt::Key_R, Qt::ControlModifier);
        app.key(Qt::Key_Return);
        QCOMPARE(app.input().text(), "ECHO apple");
        QCOMPARE(app.answer({}), "\"apple\"");
    }

    void luaRunsOverSeveralLinesAndIsIndented()
    {
        TestConsole app;
        app.type("EVAL \"\nlocal sum = 0 -- it's a comment\nfor n = 1, 4 do\nsum = sum + n\nend\nreturn sum\" 0");
        const QString script =
            "EVAL \"\nlocal sum = 0 -- it's a comment\nfor n = 1, 4 do\n  sum = sum + n\nend\nreturn sum\" 0";
        QCOMPARE(app.input().text(), script);
        QCOMPARE(app.input().verticalScrollBar()->value(), 0);
        QVERIFY(app.answer({}).endsWith("\n(integer) 10"));

        app.key(Qt::Key_Up);
        QCOMPARE(app.input().text(), script);
        for (int count = 0; count < 3; ++count)
            app.key(Qt::Key_Left);
        app.type("\n* 2");
        app.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(app.text().endsWith("\n(integer) 20"));

        app.type("SET text \" do\nend\"");
        app.key(Qt::Key_Return, Qt::ShiftModifier);
        app.type("GET text\n");
        QTRY_VERIFY(app.text().endsWith("\" do\\nend\""));
    }

    void pastedCommandsRunInOrderUntilOneFails()
    {
        TestServer server;
        TestConsole app(server);
        app.pasteHere("SET a 1\r\n# a comment\r\nINCR a\r\nLPUSH a x\r\nSET b 1\r\nSET c 1\r\n");
        QCOMPARE(server.ask("DBSIZE"), "0");
        app.key(Qt::Key_Return);
        QTRY_VERIFY(app.text().endsWith("The 2 commands after it were not run."));
        QCOMPARE(server.ask("MGET a b"), "2 nil");

        app.pasteHere("127.0.0.1:6379> INCR a\n(integer) 3\n127.0.0.1:6379> GET a\n\"3\"\n");
        QCOMPARE(app.input().text(), "INCR a\nGET a");
        app.pasteHere(QString(500'001, u'x'));
        VERIFY_CONTAINS(app.notice("toast"), "keyspace-lab run");
        QCOMPARE(app.input().text(), "INCR a\nGET a");
    }

    void typingInTheTranscriptGoesToTheInput()
    {
        TestServer server;
        TestConsole app(server);
        app.type("PING\n");
        app.transcript().setFocus();
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("> PING\nPONG"));
        VERIFY_CONTAINS(app.answer("help"), "Ctrl+R");
        app.type("clear\n");
        QCOMPARE(app.text(), "");
    }
};

LAB_SUITE(ConsoleInputTest)

} // namespace lab::test

#include "ConsoleInputTest.moc"
