#include "models/patterns/sale/Actions.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <atomic>

namespace lab::test {

class SaleTest : public QObject {
    Q_OBJECT

    static void addRecipes()
    {
        QTest::addColumn<QByteArray>("recipe");
        for (const QByteArray& name : ValueSyntax<sale::Method>::names())
            QTest::newRow(name) << QByteArray(" recipe=" + name);
    }

private slots:
    void eachBuyerGetsOneUntilNoneIsLeft_data() { addRecipes(); }
    void eachBuyerGetsOneUntilNoneIsLeft()
    {
        QFETCH(QByteArray, recipe);
        TestServer server;
        const auto buy = [&](const QByteArray& user) {
            return server.result("sale.buy item=t user=" + user + recipe)["status"].toString();
        };
        const QByteArrayList users = awkwardNames();
        server.run("sale.open item=t stock=" + QByteArray::number(users.size()));
        for (const QByteArray& user : users) {
            QCOMPARE(buy(user), "ok");
            QCOMPARE(buy(user), "already");
        }
        QCOMPARE(buy("late"), "soldOut");
        QCOMPARE(server.ask("GET stock:t"), "0");
        QCOMPARE(server.ask("SCARD {stock:t}:buyers").toInt(), users.size());
        server.run("sale.open item=t stock=1");
        QCOMPARE(buy(users.first()), "ok");
    }

    void everyEditIsUndoneAndRedone_data() { addRecipes(); }
    void everyEditIsUndoneAndRedone()
    {
        QFETCH(QByteArray, recipe);
        TestServer server;
        QStringList states{server.dump()};
        for (const QByteArray& line : QByteArrayList{"sale.open item=t stock=2", "sale.buy item=t user=a" + recipe,
                                                     "sale.buy item=t user=b" + recipe, "sale.refund item=t user=a",
                                                     "sale.setStock item=t stock=9", "sale.open item=t stock=4",
                                                     "sale.buy item=t user=b" + recipe, "sale.close item=t"}) {
            server.run(line);
            QVERIFY2(server.dump() != states.last(), line.constData());
            states << server.dump();
        }
        for (qsizetype step = states.size() - 2; step >= 0; --step) {
            server.run("history.undo");
            QCOMPARE(server.dump(), states[step]);
        }
        for (const QString& state : states.mid(1)) {
            server.run("history.redo");
            QCOMPARE(server.dump(), state);
        }
    }

    void fiftyClientsBuyExactlyTheStock()
    {
        TestServer server;
        server.run("sale.open item=t stock=10");
        QCOMPARE(server.run("sale.rush item=t clients=50"), "{'oversold':0,'retries':0,'sold':10}");
        QCOMPARE(server.ask("GET stock:t") + u' ' + server.ask("SCARD {stock:t}:buyers"), "0 10");

        server.run("sale.open item=t stock=10");
        const QJsonObject watched = server.result("sale.rush item=t clients=50 recipe=watch");
        QVERIFY(watched["sold"] == 10 && watched["oversold"] == 0 && watched["retries"].toInt() >= 49);
        QCOMPARE(server.ask("GET stock:t") + u' ' + server.ask("SCARD {stock:t}:buyers"), "0 10");
    }

    void aNaiveCrowdTakesTheShelfBelowZero()
    {
        TestServer server;
        server.run("sale.open item=t stock=10\nsale.buy item=t user=u7");
        QCOMPARE(server.run("sale.rush item=t clients=50 recipe=naive"), "{'oversold':40,'retries':0,'sold':49}");
        QCOMPARE(server.run("sale.get item=t"), "{'buyers':50,'stock':-40}");
        QCOMPARE(server.run("sale.rush item=t clients=52 recipe=naive"), "{'oversold':0,'retries':0,'sold':0}");
        QCOMPARE(server.run("sale.refund item=t user=u1"), "{'refunded':true}");
        QCOMPARE(server.run("sale.refund item=t user=u1"), "{'refunded':false}");
        QCOMPARE(server.ask("GET stock:t"), "-39");
    }

    void oneUserOnEightConnectionsGetsOne()
    {
        TestServer server;
        for (const sale::Method method : {sale::Method::Lua, sale::Method::Watch}) {
            server.run("sale.open item=t stock=8");
            std::atomic_int sold = 0;
            server.inParallel(8, [&](Scope& scope, int) {
                sold += scope.run(sale::Buy{"t", "ann", method}).status == sale::Status::Ok ? 1 : 0;
            });
            QCOMPARE(sold.load(), 1);
            QCOMPARE(server.ask("GET stock:t"), "7");
        }
    }

    void watchStartsAgainAfterAnotherClientsWrite()
    {
        TestServer server;
        server.run("sale.open item=t stock=1");
        const auto holding = server.client().gate().holding([&](const Step& step) {
            if (step.commands.front().name() == "MULTI")
                server.ask("DECR stock:t");
        });
        QCOMPARE(server.run("sale.buy item=t user=ann recipe=watch"), "{'status':'soldOut'}");
        QCOMPARE(server.ask("GET stock:t") + u' ' + server.ask("SCARD {stock:t}:buyers"), "0 0");
    }

    void badInputIsNamed_data() { addRecipes(); }
    void badInputIsNamed()
    {
        QFETCH(QByteArray, recipe);
        TestServer server;
        server.run("HSET stock:h f v\nSET stock:text 007\nSET stock:s 1\nSET {stock:s}:buyers x");
        const auto refusal = [&](const QByteArray& item) {
            return server.refusal("sale.buy user=a item=" + item + recipe);
        };
        VERIFY_CONTAINS(refusal("none"), "stock:none does not exist");
        VERIFY_CONTAINS(refusal("h"), "stock:h holds a hash");
        VERIFY_CONTAINS(refusal("text"), "stock:text does not hold");
        VERIFY_CONTAINS(refusal("s"), "{stock:s}:buyers holds a string");
        VERIFY_CONTAINS(server.refusal("sale.rush item=s clients=3" + recipe), "{stock:s}:buyers holds a string");
        VERIFY_CONTAINS(server.refusal("sale.rush item=s clients=101" + recipe), "clients: must be from 1 to 100");
        VERIFY_CONTAINS(server.refusal("sale.open item=s stock=1"), "{stock:s}:buyers holds a string");
        VERIFY_CONTAINS(server.refusal("sale.open item=t stock=-1"), "stock");
        QCOMPARE(server.run("sale.open item=t stock=1\nsale.buy item=t user=a" + recipe), "{'status':'ok'}");
    }

    void anotherShopsKeysAreRecognised()
    {
        TestServer server;
        for (int item = 101; item <= 108; ++item) {
            const QByteArray id = QByteArray::number(item);
            server.run("SET seckill:stock:" + id + " 20\nSADD seckill:order:" + id + " 7 1010 " + id);
        }
        server.run("keys.discover apply=yes");
        QCOMPARE(server.run("sale.get item=103"), "{'buyers':3,'stock':20}");
    }
};

LAB_SUITE(SaleTest)

} // namespace lab::test

#include "SaleTest.moc"
