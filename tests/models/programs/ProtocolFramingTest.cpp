#include "models/programs/port/ReplyFramer.h"
#include "models/programs/port/RequestParser.h"
#include "tests/support/Suite.h"

namespace lab::test {

class ProtocolFramingTest : public QObject {
    Q_OBJECT

    static QString commandsIn(const QByteArray& bytes, qsizetype piece)
    {
        programs::RequestParser parser;
        QStringList lines;
        for (qsizetype start = 0; start < bytes.size(); start += piece) {
            parser.feed(bytes.mid(start, piece));
            while (const std::optional<Command> command = parser.next())
                lines << command->toLine();
        }
        return lines.join(" | ");
    }

    static QString repliesIn(const QByteArray& bytes, qsizetype piece)
    {
        programs::ReplyFramer framer;
        QStringList lines;
        for (qsizetype start = 0; start < bytes.size(); start += piece) {
            QByteArrayView rest = QByteArrayView(bytes).sliced(start, std::min(piece, bytes.size() - start));
            while (!rest.isEmpty() && framer.consume(rest))
                lines << programs::replyInHead(framer.head()).summary();
        }
        return lines.join(" | ") + (framer.isWithinReply() ? " …" : "");
    }

private slots:
    void findsCommandsHoweverTheyAreCut()
    {
        const QByteArray bytes =
            "*3\r\n$3\r\nSET\r\n$4\r\na\r\nb\r\n$0\r\n\r\n*0\r\n*-1\r\n\r\nGET \"a b\"\nPING\r\n*1\r\n$4\r\nPI";
        for (qsizetype piece = 1; piece <= bytes.size(); ++piece)
            QCOMPARE(commandsIn(bytes, piece), R"(SET "a\r\nb" "" | GET "a b" | PING)");
    }

    void refusesWhatIsNoCommand()
    {
        for (const char* bytes : {"*x\r\n", "*\r\n", "*99999999999999999999\r\n", "*9999999999\r\n"})
            QCOMPARE(failureOf([&] { commandsIn(bytes, 99); }), "invalid multibulk length");
        for (const char* bytes : {"*1\r\n:1\r\n", "*1\r\n$-1\r\n", "*1\r\n$700000000\r\n", "*1\r\n\r\n"})
            QCOMPARE(failureOf([&] { commandsIn(bytes, 99); }), "invalid bulk length");
        QCOMPARE(failureOf([] { commandsIn(QByteArray(70'000, 'a'), 4096); }), "too big inline request");
    }

    void findsRepliesOfBothProtocolsHoweverTheyAreCut()
    {
        const QByteArray bytes =
            "+OK\r\n-ERR no\r\n:-7\r\n$4\r\n*1\r\n\r\n$-1\r\n*-1\r\n*0\r\n*2\r\n*1\r\n:1\r\n$0\r\n\r\n"
            "_\r\n,1.5\r\n#t\r\n(123456789012345678901234567890\r\n=6\r\ntxt:hi\r\n!2\r\nno\r\n"
            "%1\r\n+a\r\n~1\r\n:2\r\n|1\r\n+ttl\r\n:3\r\n+after\r\n>2\r\n+message\r\n+m\r\n*2\r\n:1\r\n";
        for (qsizetype piece = 1; piece <= bytes.size(); ++piece) {
            QCOMPARE(
                repliesIn(bytes, piece),
                R"(OK | (error) ERR no | (integer) -7 | "*1\r\n" | (nil) | (nil) | (empty array) | [[1], ""] | (nil) | )"
                R"("1.5" | (integer) 1 | "123456789012345678901234567890" | "hi" | (error) no | [a, [2]] | after | )"
                "[message, m] …");
        }
    }

    void keepsOnlyTheStartOfALongReply()
    {
        programs::ReplyFramer framer;
        const QByteArray bytes = "*2\r\n$100000\r\n" + QByteArray(100'000, 'v') + "\r\n:1\r\n+next\r\n";
        QByteArrayView rest = bytes;
        QVERIFY(framer.consume(rest));
        QCOMPARE(rest.toByteArray(), "+next\r\n");
        QCOMPARE(framer.head(), bytes.left(programs::ReplyFramer::mostHeadBytes));
        QVERIFY(programs::replyInHead(framer.head())[0].toBytes().startsWith("vvv"));
    }
};

LAB_SUITE(ProtocolFramingTest)

} // namespace lab::test

#include "ProtocolFramingTest.moc"
