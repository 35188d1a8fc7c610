#include "models/layout/KeyCache.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

namespace lab::test {

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aTemplateBuildsAndTakesApart()
    {
        const KeyTemplate keys("u:sign:<user>:<yyyyMM>");
        QCOMPARE(keys.key("a:b", QDate(2021, 1, 6)), "u:sign:a:b:202101");
        QVERIFY(keys.match("u:sign:a:b:202101") == (KeyParts{"a:b", QDate(2021, 1, 1)}));
        for (const char* key :
             {"u:sign::202101", "u:sign:a:202113", "u:sign:a:20211", "u:sign:a:202101:x", "u:sign:a:+02101"})
            QVERIFY2(!keys.match(key), key);

        const KeyTemplate unpadded("{s[1]}<yyyy-M-d>|<user>");
        QCOMPARE(unpadded.key("x", QDate(2021, 1, 6)), "{s[1]}2021-1-6|x");
        QVERIFY(unpadded.match("{s[1]}2021-11-30|x") == (KeyParts{"x", QDate(2021, 11, 30)}));
        QCOMPARE(unpadded.glob(), R"({s\[1\]}*-*-*|*)");
        QCOMPARE(unpadded.prefix(), "{s[1]}");
        QVERIFY(KeyTemplate("login:").match("login:") && !KeyTemplate("login:<user>").match("login:"));
    }

    void aSettingIsChecked()
    {
        TestServer server;
        QCOMPARE(server.refusal("layout.set name=checkin.kye value=x"),
                 "unknown setting checkin.kye; did you mean checkin.key?");
        VERIFY_CONTAINS(server.refusal("layout.set name=checkin.key value=s:<uid>:<yyyyMM>"),
                        "needs the placeholder <user>");
        VERIFY_CONTAINS(server.refusal("layout.set name=checkin.key value=s:<user>"), "a year and a month");
        VERIFY_CONTAINS(server.refusal("layout.set name=leaderboard.key value=lb:<board"), "< with no >");
        VERIFY_CONTAINS(server.refusal("layout.set name=sessions.keep value=0"), "at least 1");
        VERIFY_CONTAINS(server.refusal("layout.set name=org.storage value=sql"), "sets, paths");
    }

    void aSettingHoldsForTheRestOfTheRun()
    {
        TestServer server;
        VERIFY_CONTAINS(server.run("layout.set name=checkin.key value=sign_<yyyy/MM>_{<user>}"),
                        "'checkin.key':'sign_<yyyy/MM>_{<user>}'");
        server.run("checkin.set user=7 date=2021-01-06");
        QCOMPARE(server.ask("KEYS *"), "sign_2021/01_{7}");
    }

    void theCensusScansOnlyOnce()
    {
        TestServer server;
        server.ask("MSET a[1]:x 1 a[1]:y 1 a1:x 1");
        KeyCache keyCache;
        const std::vector<KeyTemplate> templates{KeyTemplate("a[1]:<name>")};
        QCOMPARE(keyCache.keys(server.client(), templates, 10).keys, (QByteArrayList{"a[1]:x", "a[1]:y"}));
        server.ask("RENAME a[1]:x a[1]:z");
        keyCache.note({{"a[1]:x", "a[1]:z", "a1:x"}});
        QCOMPARE(keyCache.keys(server.client(), templates, 10).keys, (QByteArrayList{"a[1]:y", "a[1]:z"}));
        VERIFY_CONTAINS(server.ask("INFO commandstats"), "cmdstat_scan:calls=1,");
    }
};

LAB_SUITE(LayoutTest)

} // namespace lab::test

#include "LayoutTest.moc"
