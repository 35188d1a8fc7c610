#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/tools/connections/ProfileFile.h"
#include "tests/support/Daemon.h"
#include "tests/support/TestWindow.h"
#include "widgets/shell/TopBar.h"
#include "widgets/tools/connections/SlotStrip.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace lab::test {

class ProfilesTest : public QObject {
    Q_OBJECT

    static void pasteUrl(TestWindow& app, const QString& url)
    {
        app.choose("connection", "Connections");
        QGuiApplication::clipboard()->setText(url);
        app.find<QLineEdit>("url").paste();
    }

    static QString label(TestWindow& app) { return app.find<QPushButton>("connection").text(); }

private slots:
    void aPastedUrlBecomesAReadOnlyProfileWithItsOwnLayout()
    {
        TestServer server;
        server.run("SELECT 3\nZADD top:main 5 ann");
        const Endpoint tcp = server.listenOnTcp();
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("--pane leaderboard", &preferences);
        pasteUrl(app, "redis://" + tcp.address() + "/3");
        QCOMPARE(app.find<QLineEdit>("address").text(), tcp.address());
        QVERIFY(app.find<QCheckBox>("readOnly").isChecked());
        app.press("testConnection");
        QTRY_VERIFY(app.notice("testResult").startsWith("Connected to"));
        app.find<QLineEdit>("name").setText("<b>Staging</b>");
        app.press("connect");
        QTRY_COMPARE(label(app), "Read-only: <b>Staging</b> /3");
        app.typeCommand("layout.set name=leaderboard.key value=top:<board>");
        app.typeCommand("ZADD top:main 6 bob");
        VERIFY_CONTAINS(app.trace(), "refused in read-only mode");

        app.choose("connection", "Read-only");
        QTRY_COMPARE(label(app), "<b>Staging</b> /3");
        app.typeCommand("ZADD top:main 6 bob");
        QCOMPARE(server.run("ZCARD top:main"), "'2'");

        app.choose("connection", "Sandbox");
        QTRY_VERIFY(app.window().server().isSandbox());
        QVERIFY(app.window().server().settings() == defaultSettings());
        app.choose("connection", "<b>Staging");
        QTRY_COMPARE(label(app), "Read-only: <b>Staging</b> /3");
        QCOMPARE(app.window().server().settings().value("leaderboard.key"), "top:<board>");

        app.choose("connection", "Database 3");
        app.fill({"99"});
        QTRY_VERIFY(app.shows("error"));
        app.fill({"0"});
        QTRY_COMPARE(label(app), "Read-only: <b>Staging</b>");

        pasteUrl(app, "redis://other.example");
        app.press("saveProfile");
        const std::vector<Profile> profiles = ProfileFile(preferences.profilesPath()).read();
        QCOMPARE(profiles.size(), 2);
        QCOMPARE(profiles.front().endpoint.address(), tcp.address());
    }

    void withNoKeychainThePasswordIsAskedForAndNeverSaved()
    {
        TestServer server;
        server.userWith("+@all");
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("", &preferences);
        pasteUrl(app, "redis://guest:secret@" + server.listenOnTcp().address());
        QCOMPARE(app.find<QLineEdit>("url").text(), "");
        app.find<QLineEdit>("name").setText("Guest");
        app.press("saveProfile");
        QTRY_VERIFY(app.notice("testResult").contains("asked for each time"));
        app.press("saveProfile");
        QVERIFY(QTest::qWaitFor([&] { return !app.shows("url"); }));

        app.choose("connection", "Guest");
        QCOMPARE(app.find<QLineEdit>("field").echoMode(), QLineEdit::Password);
        app.fill({"wrong"});
        QTRY_VERIFY(app.shows("error"));
        VERIFY_CONTAINS(app.find<QLabel>("error").text(), "password is wrong");
        QVERIFY(app.window().server().isSandbox());
        app.fill({"secret"});
        QTRY_COMPARE(label(app), "Read-only: Guest");
        app.window().close();
        QVERIFY(!folder.read("profiles.json").contains("secret") && !app.trace().contains("secret"));
    }

    void aWrongFieldIsNamedAndNothingIsSaved()
    {
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("", &preferences);
        pasteUrl(app, "http://web");
        VERIFY_CONTAINS(app.notice("testResult"), "must start with redis://");
        QGuiApplication::clipboard()->setText("redis://hunter2@db");
        app.find<QLineEdit>("url").paste();
        QCOMPARE(app.find<QLineEdit>("user").text() + '|' + app.find<QLineEdit>("password").text(), "|hunter2");
        app.find<QLineEdit>("address").setText("host:70000");
        app.press("connect");
        VERIFY_CONTAINS(app.notice("testResult"), "Address: an address is written host:port");
        QVERIFY(!QFile::exists(folder.path("profiles.json")));
    }

    void aSecondUrlTakesNothingFromTheFirst()
    {
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        TestWindow app("--pane races", &preferences);
        pasteUrl(app, "redis://ann:pw@first.invalid");
        QGuiApplication::clipboard()->setText("rediss+sentinel://second.invalid/main?sni=cache.example");
        app.find<QLineEdit>("url").paste();
        app.find<QLineEdit>("map").setText("10.0.0.1:6379=localhost:7001");
        app.press("saveProfile");
        const Profile saved = ProfileFile(preferences.profilesPath()).read().at(0);
        QCOMPARE(saved.name, "main@second.invalid:26379");
        QVERIFY(saved.password == Profile::Password::None && saved.endpoint.user.isEmpty());
        QCOMPARE(saved.endpoint.tls->serverName, "cache.example");
        QCOMPARE(toText(saved.endpoint.addressMap), "10.0.0.1:6379=localhost:7001");
    }

    void profilesOfFormat1OpenWhole()
    {
        const std::vector<Profile> profiles = ProfileFile(SOURCE_PATH "/tests/samples/profiles-1.json").read();
        QCOMPARE(profiles.size(), 2);
        QCOMPARE(profiles[0].endpoint.url(), "rediss://cache.example:6380/2");
        QVERIFY(profiles[0].endpoint.tls == Tls({"/certs/ca.crt", "/certs/me.crt", "/certs/me.key"}));
        QVERIFY(profiles[0].hue == Hue::Red && profiles[0].isReadOnly
                && profiles[0].password == Profile::Password::InKeychain);
        QVERIFY(profiles[0].endpoint.user == "reader" && profiles[0].ssh == "me@gate.example");
        QVERIFY(profiles[1].endpoint.master == "main" && !profiles[1].isReadOnly
                && profiles[1].endpoint.usesSystemProxy);

        const Folder folder;
        for (const Profile& profile : profiles)
            ProfileFile(folder.path("copy")).save(profile);
        QCOMPARE(readFile(folder.path("copy")), readFile(SOURCE_PATH "/tests/samples/profiles-1.json"));
        for (const QByteArray unknown : {"{\"format\":2,\"profiles\":[]}", "{\"format\":1,\"prof"}) {
            VERIFY_CONTAINS(failureOf([&] { ProfileFile(folder.write("other", unknown)).save(profiles[0]); }),
                            unknown.contains('2') ? "newer" : "damaged");
            QCOMPARE(readFile(folder.path("other")), unknown);
        }
    }

    void theDatabaseStaysWhenTheConnectionDropsAndReturns()
    {
        TcpServer server;
        Endpoint third = server.endpoint();
        third.database = 3;
        TestWindow app("--url " + third.url());
        server.stop();
        QTRY_VERIFY(label(app).startsWith("Offline"));
        server.start();
        QTRY_VERIFY_WITH_TIMEOUT(!label(app).startsWith("Offline"), 20'000);
        app.typeCommand("checkin.set user=1 date=2021-01-06");
        app.typeCommand("SET typed 1");
        QCOMPARE(Client(third).call("DBSIZE").toInteger(), 2);
    }

    void everyPaneWorksOnASandboxCluster()
    {
        TestWindow app("");
        app.choose("connection", "Start a sandbox cluster");
        QTRY_COMPARE_WITH_TIMEOUT(app.window().server().topology().slotMap.masters().size(), 3, 30'000);
        for (const Pattern& pattern : patterns()) {
            app.window().serverView().open(pattern.name);
            QVERIFY(QTest::qWaitFor([&] { return app.window().page().hasData() && app.obstacle().isEmpty(); }, 30'000));
            QVERIFY(app.settle());
            QCOMPARE(pattern.name + app.notice("banner") + app.notice("toast"), pattern.name);
        }
        app.typeCommand("SETBIT u:sign:7:202101 5 1");
        const Endpoint node = Client(app.window().server().endpoint()).masterOf("u:sign:7:202101");
        QTRY_COMPARE(app.find<SlotStrip>().caption(), "u:sign:7:202101 is in slot "
                                                          + app.ask("CLUSTER KEYSLOT u:sign:7:202101") + ", on "
                                                          + node.address());
        app.typeCommand("tags.link post=1 tag=a");
        VERIFY_CONTAINS(app.trace(), "slot by slot");
    }
};

LAB_SUITE(ProfilesTest)

} // namespace lab::test

#include "ProfilesTest.moc"
