#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"
#include "widgets/text/Manuscript.h"

#include <QPushButton>

namespace lab::test {

class DoctorPageTest : public QObject {
    Q_OBJECT

private slots:
    void previewsRepairsAndUndoes()
    {
        TestServer server;
        server.run("SADD post:1:tag a\nSET code:1 123456\nSADD dep:a dep:c\nSADD dep:b dep:c");
        TestWindow app(server, "--pane doctor --show key=post:1:tag");
        QAbstractItemView& problems = app.view("Problems");
        QCOMPARE(problems.model()->rowCount(), 3);
        VERIFY_CONTAINS(app.find<Manuscript>("story").toPlainText(), "SADD tag:a:post 1");
        app.press("repair.0");
        QTRY_COMPARE(problems.model()->rowCount(), 2);
        QCOMPARE(server.ask("SMEMBERS tag:a:post"), "1");
        app.undo();
        QTRY_COMPARE(problems.model()->rowCount(), 3);

        app.press("repairAll");
        app.press("confirm");
        QTRY_COMPARE(problems.model()->rowCount(), 1);
        VERIFY_CONTAINS(app.find<Manuscript>("story").toPlainText(), "Only you can say");
        QVERIFY(!app.find<QPushButton>("repairAll").isEnabled());
        app.press("repair.1");
        QTRY_VERIFY(app.obstacle().contains("No problem was found"));
        QCOMPARE(server.ask("KEYS dep:*"), "dep:b");
    }

    void leadsToTheRaceAndStaysReadOnly()
    {
        TestServer server;
        server.ask("SET lock:a token");
        TestWindow app(server, "--pane doctor --read-only");
        QVERIFY(!app.find<QPushButton>("repair.0").isEnabled() && !app.shows("break"));
        app.press("learn");
        QCOMPARE(app.window().page().objectName(), "races");
        VERIFY_CONTAINS(app.find<QPushButton>("race").text(), "lock");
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
