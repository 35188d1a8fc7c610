#include "models/programs/port/ProgramPort.h"
#include "models/redis/protocol/Resp.h"
#include "tests/support/Programs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QLocalSocket>
#include <QTcpSocket>

namespace lab::test {

class ProgramPortTest : public QObject {
    Q_OBJECT

    /// A sandbox with its port open, and the commands that have been traced, as `name: command → reply`.
    struct Scene : QObject {
        TestServer server{TestServer::Shape::Single};
        programs::ProgramPort port{server.endpoint()};
        QStringList traced;
        qint64 omitted = 0;

        Scene()
        {
            connect(&port, &programs::ProgramPort::traced, this, [this](const Trace& trace) {
                for (const TraceEntry& entry : trace.entries)
                    traced << trace.title + ": " + entry.command.toLine() + " → " + entry.reply;
                omitted += trace.omitted();
            });
        }

        /// Runs a shell command in which $PORT is the port, and returns what it prints.
        QString shell(const QByteArray& command) const
        {
            QProcess process;
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start("sh", {"-c", "export PORT=" + QString::number(port.port()) + "; " + command});
            process.waitForFinished(60'000);
            return QString::fromUtf8(process.readAll()).trimmed();
        }

        /// Sends bytes on a new connection, and returns all that comes back until it is closed.
        QByteArray exchange(const QByteArray& bytes) const
        {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, port.port());
            return exchangeOn(socket, bytes);
        }
    };

    template <class Socket>
    static QByteArray exchangeOn(Socket& socket, const QByteArray& bytes)
    {
        socket.waitForConnected();
        socket.write(bytes);
        QByteArray received;
        while (socket.waitForReadyRead())
            received += socket.readAll();
        return received + socket.readAll();
    }

private slots:
    void passesTheSameBytesAsTheServerItself_data()
    {
        QTest::addColumn<QByteArray>("greeting");
        QTest::newRow("RESP2") << QByteArray();
        QTest::newRow("RESP3") << QByteArray("CLIENT REPLY SKIP\r\nHELLO 3\r\n");
    }

    void passesTheSameBytesAsTheServerItself()
    {
        QFETCH(QByteArray, greeting);
        const Scene scene;
        const QByteArray bytes =
            greeting + encode(Command("SET", QByteArray("k\0\xff\r\n", 5), QByteArray(3'000'000, '\n')))
            + "FLUSHALL\r\nHSET h a 1\r\nHGETALL h\r\nZADD z 1.5 m\r\nZSCORE z m\r\nGET none\r\nINCR h\r\nNOSUCH\r\n"
              "WATCH h\r\nMULTI\r\nSADD s 1\r\nSMEMBERS s\r\nEXEC\r\nEVAL \"return {1,{2,'x'},false}\" 0\r\n"
              "BLPOP none 0.01\r\nCLIENT REPLY OFF\r\nINCR n\r\nCLIENT REPLY ON\r\nSUBSCRIBE a b\r\nPING\r\n"
              "UNSUBSCRIBE a b\r\nGET n\r\nRESET\r\nHGETALL h\r\nQUIT\r\n";
        QLocalSocket direct;
        direct.connectToServer(scene.server.endpoint().socketPath);
        const QByteArray expected = exchangeOn(direct, bytes);
        QVERIFY(expected.contains(greeting.isEmpty() ? "$3\r\n1.5\r\n" : ",1.5\r\n") && expected.endsWith("+OK\r\n"));
        QCOMPARE(scene.exchange(bytes), expected);

        // Each reply is shown beside its own command.
        QTRY_VERIFY(scene.traced.join(u'\n').contains("QUIT → OK"));
        for (const char* line : {"ZSCORE z m → \"1.5\"", "EXEC → [1, [\"1\"]]", "INCR n → (no reply)", "GET n → \"1\"",
                                 "SUBSCRIBE a b → [\"subscribe\", \"b\", 2]", "RESET → RESET"})
            VERIFY_CONTAINS(scene.traced.join(u'\n'), line);
    }

    void deliversMessagesAndWakesBlockedClients()
    {
        Scene scene;
        QTcpSocket subscriber;
        QTcpSocket worker;
        for (QTcpSocket* socket : {&subscriber, &worker})
            socket->connectToHost(QHostAddress::LocalHost, scene.port.port());
        subscriber.write("CLIENT SETNAME listener\r\nSUBSCRIBE news\r\n");
        worker.write("CLIENT SETNAME worker\r\nBLPOP jobs 0\r\n");
        QTRY_COMPARE(scene.server.ask("PUBLISH news hello"), "1");
        QTRY_VERIFY(scene.server.ask("INFO clients").contains("blocked_clients:1"));
        scene.server.ask("RPUSH jobs one");
        QTRY_VERIFY(subscriber.peek(999).endsWith("$5\r\nhello\r\n") && worker.peek(999).endsWith("$3\r\none\r\n"));
        subscriber.write("PING\r\n");
        QTRY_VERIFY(scene.traced.contains(R"(worker: BLPOP jobs 0 → ["jobs", "one"])"));
        QTRY_VERIFY(scene.traced.contains(R"(listener: PING → ["pong", ""])"));
    }

    void takesNoReplyForAMessageInResp3()
    {
        const Scene scene;
        scene.exchange("HELLO 3\r\nRPUSH l message\r\nSUBSCRIBE c\r\nLRANGE l 0 -1\r\nQUIT\r\n");
        QTRY_VERIFY(scene.traced.join(u'\n').contains(R"(LRANGE l 0 -1 → ["message"])"));
    }

    void namesAProgramByItsProcess()
    {
        Scene scene;
        QCOMPARE(scene.shell("redis-cli --no-auth-warning -p $PORT -a secret SET a 1"), "OK");
        QTRY_VERIFY(scene.traced.contains("redis-cli: SET a 1 → OK"));
        QVERIFY(!scene.traced.join(u' ').contains("secret"));
        scene.server.ask("SET stock 5");
        QCOMPARE(scene.shell("REDIS_HOST=127.0.0.1 REDIS_PORT=$PORT " + testProgram("java", "Buy.java")), "left 4");
        QTRY_VERIFY(scene.traced.contains("java Buy.java: DECR stock → (integer) 4"));
    }

    void allowsNoAdministration_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::newRow("as it is") << QByteArray();
        QTest::newRow("AUTH") << QByteArray("auth default x\r\n");
        QTest::newRow("AUTH with a zero byte")
            << encode(Command(QByteArrayList{QByteArray("AUTH\0a", 6), "default", "x"}));
        QTest::newRow("HELLO") << QByteArray("HELLO 2 SETNAME auth \"auth\\x00\" default x\r\n");
        QTest::newRow("RESET") << QByteArray("MULTI\r\nRESET\r\n");
        QTest::newRow("a transaction") << QByteArray("MULTI\r\nAUTH default x\r\nEXEC\r\n");
    }

    void allowsNoAdministration()
    {
        QFETCH(QByteArray, before);
        Scene scene;
        const QByteArray replies = scene.exchange(before
                                                  + "CONFIG SET maxmemory 1\r\nREPLICAOF NO ONE\r\nACL SETUSER x\r\n"
                                                    "MONITOR\r\nSAVE\r\nSHUTDOWN\r\nSET a 1\r\nQUIT\r\n");
        QCOMPARE(replies.count("-NOPERM"), 6);
        QCOMPARE(scene.server.ask("GET a"), "1");
    }

    void sendsNothingIfItsUserHasGone()
    {
        Scene scene;
        scene.server.ask("ACL DELUSER program");
        QVERIFY(scene.exchange("SET a 1\r\n").startsWith("-WRONGPASS"));
        QCOMPARE(scene.server.ask("DBSIZE"), "0");
    }

    void isClosedToOtherUsers()
    {
        if (geteuid() != 0)
            QSKIP("Only root can run a program as another user.");
        Scene scene;
        QVERIFY(scene.shell("setpriv --reuid=65534 redis-cli -p $PORT SET a 1") != "OK");
        QCOMPARE(scene.shell("setpriv --reuid=65534 bash -c 'head -1 </dev/tcp/127.0.0.1/$PORT'"),
                 "-DENIED this port is only for the user who runs Keyspace Lab");
        scene.shell(
            "setpriv --reuid=65534 bash -c 'for i in $(seq 50); do echo SET a 1 >/dev/tcp/127.0.0.1/$PORT; done'");
        QCOMPARE(scene.exchange("DBSIZE\r\nQUIT\r\n"), ":0\r\n+OK\r\n");
    }

    void listensOnLoopbackOnlyAndUntilItIsClosed()
    {
        const TestServer server(TestServer::Shape::Single);
        std::optional<programs::ProgramPort> port(std::in_place, server.endpoint(), 0);
        const quint16 number = port->port();
        const auto listeners = [number] {
            QFile table("/proc/net/tcp");
            const QByteArray local = ':' + QByteArray::number(number, 16).toUpper().rightJustified(4, '0');
            QByteArrayList addresses;
            for (const QByteArray& line : (table.open(QIODevice::ReadOnly) ? table.readAll() : "").split('\n')) {
                if (const QByteArrayList fields = line.simplified().split(' ');
                    fields.value(1).endsWith(local) && fields[3] == "0A")
                    addresses << fields[1].chopped(local.size());
            }
            return addresses.join(' ');
        };
        QTRY_COMPARE(listeners(), "0100007F");
        VERIFY_CONTAINS(failureOf([&] { programs::ProgramPort(server.endpoint(), number); }), "already in use");
        port.reset();
        QCOMPARE(listeners(), "");
    }

    void answersBadBytesAndAStoppedSandbox()
    {
        Scene scene;
        QCOMPARE(scene.exchange("PING\r\n*1\r\n:5\r\nPING\r\n"),
                 "+PONG\r\n-ERR Protocol error: invalid bulk length\r\n");
        // A web page can send this much to any port. Redis hangs up on it.
        scene.exchange("POST / HTTP/1.1\r\nHost: localhost\r\n\r\nSET a 1\r\n");
        QCOMPARE(scene.server.ask("DBSIZE"), "0");
        scene.server.sandbox().stop();
        QCOMPARE(scene.exchange({}), "-ERR the sandbox of Keyspace Lab is not running\r\n");
        scene.server.sandbox().startAndWait();
        QCOMPARE(scene.exchange("PING\r\nQUIT\r\n"), "+PONG\r\n+OK\r\n");
    }

    void countsWhatAFloodLeavesOut()
    {
        Scene scene;
        scene.shell("redis-benchmark -p $PORT -n 40000 -P 20 -c 20 -q INCR flood");
        QCOMPARE(scene.server.ask("GET flood"), "40000");
        QTRY_COMPARE(scene.traced.filter("INCR").size() + scene.omitted, 40'000);
        QVERIFY(scene.omitted > 0);
    }
};

LAB_SUITE(ProgramPortTest)

} // namespace lab::test

#include "ProgramPortTest.moc"
