#include "models/patterns/codes/Actions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <atomic>

namespace lab::test {

class CodesTest : public QObject {
    Q_OBJECT

    static QString verify(TestServer& server, const QByteArray& code)
    {
        return server.result("codes.verify phone=1 code=" + code)["status"].toString();
    }

private slots:
    void aCodeKeepsItsZerosAndWorksOnce()
    {
        TestServer server;
        server.ask("SET code:1 004217");
        QCOMPARE(verify(server, "4217"), "wrong");
        QVERIFY(server.ask("TTL {code:1}:attempts").toInt() > 0);
        QCOMPARE(verify(server, "004217"), "ok");
        QCOMPARE(verify(server, "004217"), "expired");
        QCOMPARE(server.ask("DBSIZE"), "0");
    }

    void fiveWrongTriesLockEvenTheRightCode()
    {
        TestServer server;
        const QJsonObject issued = server.result("codes.issue phone=1");
        const QByteArray code = issued["code"].toString().toLatin1();
        QVERIFY(QRegularExpression(R"(\A\d{6}\z)").match(code).hasMatch() && issued["ttl"] == 600
                && server.ask("TTL code:1").toInt() > 590);
        for (const QByteArray& wrong : awkwardNames().first(5))
            QCOMPARE(verify(server, wrong), "wrong");
        QCOMPARE(verify(server, code), "locked");
        VERIFY_CONTAINS(server.refusal("codes.issue phone=1"), "Too soon");
        server.ask("DEL {code:1}:resend");
        QCOMPARE(verify(server, server.result("codes.issue phone=1")["code"].toString().toLatin1()), "ok");
    }

    void aCodeExpires()
    {
        TestServer server;
        server.run("layout.set name=codes.ttl value=1\ncodes.issue phone=1");
        const QByteArray code = server.ask("GET code:1").toLatin1();
        QTRY_COMPARE(server.ask("EXISTS code:1"), "0");
        QCOMPARE(verify(server, code), "expired");
        VERIFY_CONTAINS(server.refusal("layout.set name=codes.ttl value=0"), "at least 1");
    }

    void theNaiveRecipeCanBeGuessedAndReused()
    {
        TestServer server;
        QCOMPARE(server.run("SET code:1 1\ncodes.guess phone=1 recipe=naive"), "{'locked':0,'status':'ok','wrong':50}");
        QCOMPARE(server.run("SET code:1 1\ncodes.submitTwice phone=1 recipe=naive"), "{'passed':2}");
        QCOMPARE(server.run("SET code:1 1\ncodes.submitTwice phone=1"), "{'passed':1}");
    }

    void ofEightClientsOneRedeemsACode()
    {
        TestServer server;
        for (int round = 0; round < 30; ++round) {
            server.ask("SET code:1 004217");
            std::atomic_int passed = 0;
            server.inParallel(8, [&](Scope& scope, int) {
                passed += scope.run(codes::Verify{"1", "004217"}).status == codes::Status::Ok ? 1 : 0;
            });
            QCOMPARE(passed.load(), 1);
        }
    }

    void aBadKeyIsNamed()
    {
        TestServer server;
        server.run("HSET code:2 f v\nMSET code:1 1 {code:1}:attempts many");
        VERIFY_CONTAINS(server.refusal("codes.issue phone=2"), "code:2 holds a hash");
        VERIFY_CONTAINS(server.refusal("codes.issue phone=2 recipe=naive"), "code:2 holds a hash");
        VERIFY_CONTAINS(server.refusal("codes.verify phone=1 code=1"), "{code:1}:attempts does not hold");
    }
};

LAB_SUITE(CodesTest)

} // namespace lab::test

#include "CodesTest.moc"
