#include "app/Preferences.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"
#include "widgets/richtext/RichTextView.h"

#include <QPushButton>

namespace lab::test {

class DoctorPageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(SandboxFolder::standardPath()).removeRecursively(); }

    void previewsRepairsAndUndoes()
    {
        TestServer server;
        server.run("SADD post:1:tag a\nSET code:1 123456\nSADD dep:a dep:c\nSADD dep:b dep:c");
        TestWindow app(
            server,
            "--pane doctor --show key=post:1:tag --set tags.postType=set --set codes.ttl=600 --set org.storage=sets");
        QAbstractItemView& problems = app.view("Problems");
        QCOMPARE(problems.model()->rowCount(), 3);
        VERIFY_CONTAINS(app.find<RichTextView>("story").toPlainText(), "SADD tag:a:post 1");
        app.press("repair.0");
        QTRY_COMPARE(problems.model()->rowCount(), 2);
        QCOMPARE(server.ask("SMEMBERS tag:a:post"), "1");
        app.undo();
        QTRY_COMPARE(problems.model()->rowCount(), 3);

        app.press("repairAll");
        app.press("confirm");
        QTRY_COMPARE(problems.model()->rowCount(), 2);
        QCOMPARE(server.ask("TTL code:1"), "-1");
        VERIFY_CONTAINS(app.find<RichTextView>("story").toPlainText(), "Only you can say");
        QVERIFY(!app.find<QPushButton>("repairAll").isEnabled());
        app.press("repair.0");
        VERIFY_CONTAINS(app.find<Label>("basis").text(), "codes.ttl = 600, as you set it");
        app.press("confirm");
        QTRY_COMPARE(problems.model()->rowCount(), 1);
        app.press("repair.1");
        app.press("confirm");
        QTRY_VERIFY(app.obstacle().contains("No problem was found"));
        QCOMPARE(server.ask("KEYS dep:*"), "dep:b");
    }

    void leadsToTheRaceAndStaysReadOnly()
    {
        TestServer server;
        server.ask("SET lock:a token");
        TestWindow app(server, "--pane doctor --read-only");
        VERIFY_CONTAINS(app.obstacle(), "Nothing was checked");
        VERIFY_CONTAINS(app.find<Label>("skipped").text(), "(1 key)");
        app.choose("checkAnyway", patternNamed("locks").title);
        QTRY_COMPARE(app.obstacle(), "");
        QVERIFY(!app.find<QPushButton>("repair.0").isEnabled() && !app.shows("break"));
        app.press("learn");
        QCOMPARE(app.window().page().objectName(), "races");
        VERIFY_CONTAINS(app.find<QPushButton>("race").text(), "lock");
    }

    void aGuessIsShownWithTheChoiceAlsoAfterARelaunch()
    {
        const Folder home;
        TestServer server;
        for (int client = 1; client <= 30; ++client)
            server.other().call("SET", "rlflx:192.0.2." + QByteArray::number(client), 1 + client % 7, "EX", 3000);
        server.ask("MSET rlflx:203.0.113.8 11 rlflx:203.0.113.9 11");
        const QString arguments = "--url " + server.url();
        {
            Preferences preferences(home.path("settings.ini"));
            TestWindow app(arguments, &preferences);
            app.window().serverView().open("doctor");
            QVERIFY(app.settle());
            VERIFY_CONTAINS(app.find<Label>("skipped").text(), "Rate limiters. Found with other settings");
            app.window().serverView().open("overview");
            QVERIFY(app.settle());
            app.press("applyAll");
            QTRY_VERIFY(!app.find<QPushButton>("applyAll").isEnabled());
        }
        Preferences preferences(home.path("settings.ini"));
        TestWindow app(arguments + " --pane doctor", &preferences);
        const QString guess = "limiter.window = 3600, a guess from the keys";
        VERIFY_CONTAINS(app.find<RichTextView>("story").toPlainText(), guess);
        QVERIFY(!app.find<QPushButton>("repairAll").isEnabled());
        app.choose("repairKind", "Let it expire");
        VERIFY_CONTAINS(app.find<Label>("basis").text(), guess);
        VERIFY_CONTAINS(app.find<Label>("consequence").text(), "may be meant");
        app.press("cancel");
        QCOMPARE(server.ask("TTL rlflx:203.0.113.9"), "-1");

        app.typeCommand("layout.set name=limiter.window value=7200");
        QTRY_VERIFY(app.find<RichTextView>("story").toPlainText().contains("limiter.window = 7200, as you set it"));
        app.choose("repairKind", "Let it expire");
        app.press("confirm");
        QTRY_VERIFY(app.obstacle().contains("No problem was found"));
        QVERIFY(server.ask("TTL rlflx:203.0.113.8").toInt() > 3600
                && server.ask("TTL rlflx:203.0.113.9").toInt() > 3600);
    }

    void everyCommandCanBeReadWithTheDestructiveOnesFirst_data()
    {
        QTest::addColumn<int>("links");
        QTest::newRow("52 commands") << 50;
        QTest::newRow("two pages") << 600;
    }

    void everyCommandCanBeReadWithTheDestructiveOnesFirst()
    {
        QFETCH(int, links);
        TestWindow app("--sandbox --pane doctor");
        app.ask("FLUSHALL");
        QByteArray line = "SADD post:1:tag";
        for (int tag = 0; tag < links; ++tag)
            line += " t" + QByteArray::number(tag);
        app.ask(line);
        app.ask("SET lock:a token");
        app.ask("ZADD viewed:t 5 tea");
        app.press("again");
        app.press("repairAll");
        QString text = app.find<RichTextView>("commands").toPlainText();
        QCOMPARE(app.shows("next"), links > 500);
        if (app.shows("next")) {
            app.press("next");
            text += app.find<RichTextView>("commands").toPlainText();
        }
        QCOMPARE(text.count("SADD tag:t"), links);
        const QStringList commands = text.split(u'\n').filter(":");
        QCOMPARE(commands.mid(0, 2), (QStringList{"UNLINK viewed:t", "EXPIRE lock:a 30"}));
        app.press("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(app.obstacle().contains("No problem was found"), 30'000);
    }

    void aClassLooksForWhatWasBroken()
    {
        TestWindow app("--sandbox --pane doctor");
        VERIFY_CONTAINS(app.obstacle(), "No problem was found");
        app.press("break");
        QTRY_VERIFY(app.obstacle().contains("Not checked yet"));
        app.press("again");
        QTRY_COMPARE(app.obstacle(), "");
        QCOMPARE(app.view("Problems").model()->rowCount(), 1);
    }
};

LAB_SUITE(DoctorPageTest)

} // namespace lab::test

#include "DoctorPageTest.moc"
