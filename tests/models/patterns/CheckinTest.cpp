#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class CheckinTest : public QObject {
    Q_OBJECT

private slots:
    void theSixthOfJanuaryIsBitFive()
    {
        TestServer server;
        QCOMPARE(server.run("checkin.set user=1225 date=2021-01-06"), "{'changed':true}");
        QCOMPARE(server.commands(), "SETBIT u:sign:1225:202101 5 1");
        QCOMPARE(server.ask("GET u:sign:1225:202101"), R"(\x04)");
        QCOMPARE(server.run("checkin.set user=1225 date=2021-01-06"), "{'changed':false}");
        QCOMPARE(server.run("checkin.get user=1225 date=2021-01-06"), "{'on':true}");
        QCOMPARE(server.run("checkin.month user=1225 month=2021-01"),
                 "{'bits':33554432,'count':1,'days':[6],'first':6,'longest':1}");
        QCOMPARE(server.run("checkin.set user=1225 date=2021-01-06 on=no"), "{'changed':true}");
        QCOMPARE(server.run("checkin.month user=1225 month=2021-01"),
                 "{'bits':0,'count':0,'days':[],'first':null,'longest':0}");
    }

    void aBitPastTheEndOfTheMonthIsNotADay()
    {
        TestServer server;
        server.ask(
            R"(MSET u:sign:1:202102 "\x00\x00\x00\x3f\xff" u:sign:1:202002 "\x00\x00\x00\x3f" u:sign:2:202102 "\x00\x00\x00\x08")");
        QCOMPARE(server.run("checkin.month user=1 month=2021-02"),
                 "{'bits':3,'count':2,'days':[27,28],'first':27,'longest':2}");
        QCOMPARE(server.run("checkin.month user=1 month=2020-02"),
                 "{'bits':7,'count':3,'days':[27,28,29],'first':27,'longest':3}");
        QCOMPARE(server.run("checkin.month user=2 month=2021-02"),
                 "{'bits':0,'count':0,'days':[],'first':null,'longest':0}");
    }

    void badInputChangesNothing()
    {
        TestServer server;
        server.ask("HSET u:sign:1:202101 f v");
        QCOMPARE(server.refusal("checkin.set user=1 date=2021-02-30"), "date: 2021-02-30 is not a day of the calendar");
        QCOMPARE(server.refusal("checkin.set user=1 date=6.1.2021"), "date: 6.1.2021 is not a date like 2021-01-06");
        QCOMPARE(server.refusal("checkin.month user=1 month=2021-13"), "month: 2021-13 is not a month of the calendar");
        VERIFY_CONTAINS(server.refusal("checkin.set user= date=2021-01-01"), "user: cannot be empty");
        QCOMPARE(server.refusal("checkin.set user=1 date=2021-01-01"),
                 "WRONGTYPE: u:sign:1:202101 holds a hash, where a string is needed.");
    }

    void anyNameWillDo()
    {
        TestServer server;
        for (const QByteArray& name : awkwardNames())
            QCOMPARE(
                server.run("checkin.set date=2021-01-06 user=" + name + "\ncheckin.get date=2021-01-06 user=" + name),
                "{'on':true}");
        QCOMPARE(server.ask("DBSIZE").toInt(), awkwardNames().size());
    }
};

LAB_SUITE(CheckinTest)

} // namespace lab::test

#include "CheckinTest.moc"
