#include "tests/support/Folder.h"
#include "tests/support/TestWindow.h"
#include "widgets/richtext/RichTextView.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QTableView>

namespace lab::test {

class HomeworkPanelTest : public QObject {
    Q_OBJECT

    static constexpr const char* openingSample = "--lesson " SOURCE_PATH "/tests/samples/lesson-2.md";

    static QString text(TestWindow& app) { return app.find<RichTextView>("lessonText").toPlainText(); }

    static void choose(TestWindow& app, const QByteArray& path)
    {
        app.press("chooseHomework");
        app.pickPath(QString::fromUtf8(path));
    }

    /// Puts a bwrap first on the PATH that fails, and leaves the file `ran` behind, for as long as the result lives.
    static auto withBrokenBubblewrap(const Folder& folder)
    {
        folder.write("bin/bwrap", "#!/bin/sh\ntouch " + folder.word("ran") + "\nexit 1\n");
        QFile::setPermissions(folder.path("bin/bwrap"), QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray before = qgetenv("PATH");
        qputenv("PATH", folder.word("bin:") + before);
        return qScopeGuard([before] { qputenv("PATH", before); });
    }

private slots:
    void cleanup() { QFile::remove(ProgressFile::standardPath()); }

    void typingTheFinalDataIsNotEnough()
    {
        TestWindow app(openingSample);
        app.typeCommand("SET counter:seats 15");
        VERIFY_CONTAINS(text(app), "must also work on other data");
        QVERIFY(!app.window().lesson()->attempt().steps[0].solved);
        app.press("tryAgain");
        app.typeCommand("INCRBY counter:seats 5");
        VERIFY_CONTAINS(text(app), "Goal reached");
        app.press("next");
        QCOMPARE(app.ask("GET counter:seats"), "15");
        app.press("openRace");
        app.press("explore");
        QCOMPARE(app.find<Label>("tally").text(), "4 of 6 orders go wrong.");
    }

    void aLearnerChecksAProgramAndHandsItIn()
    {
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        const QByteArray file = folder.write("sell.py", "import helper\n");
        folder.write("helper.py", "");
        {
            TestWindow app(openingSample, &preferences);
            app.press("next");
            app.press("next");
            choose(app, file);
            app.press("checkHomework");
            VERIFY_CONTAINS(text(app), "No module named 'helper'");
            VERIFY_CONTAINS(text(app), "with no second file");

            folder.write("sell.py", "import redis\nr = redis.Redis()\nif int(r.get('stock')) > 0: r.decr('stock')\n");
            app.press("checkHomework");
            VERIFY_CONTAINS(text(app), "GET stock gives \"-1\", not 0");
            app.press("openFailingOrder");
            VERIFY_CONTAINS(app.notice("ruling"), "Promise broken. GET stock gives \"-1\"");

            VERIFY_CONTAINS(app.find<Label>("story").text(), "This is your program.");
            folder.write("sell.py",
                         "import os, redis\nif not os.path.exists('" + file + "'): redis.Redis().set('stock', 0)\n");
            app.press("explore");
            VERIFY_CONTAINS(app.notice("ruling"), "Promise kept");

            app.press("solution");
            emit app.find<RichTextView>("lessonText").anchorClicked(QUrl("copy:0"));
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "import redis\n\nredis.Redis().eval(");
            folder.write("sell.py", QGuiApplication::clipboard()->text().toUtf8() + "'''\n```\n## Restock\n'''\n");
            app.press("checkHomework");
            VERIFY_CONTAINS(text(app), "Goal reached");
            QVERIFY(QDir().mkpath(folder.path("answers")));
            app.choose("file", "Export my answers");
            app.fill({"Ann Lee", "007"});
            app.pickPath(folder.path("answers/ann.txt"));
            VERIFY_CONTAINS(app.notice("toast"), "They meet 1 of 2 goals");
        }
        const QString graded =
            TestServer().run("lesson.grade programs=yes file=" SOURCE_PATH "/tests/samples/lesson-2.md answers="
                             + folder.word("answers") + " out=" + folder.word("grades.csv"));
        VERIFY_CONTAINS(graded, "'problems':[]");
        VERIFY_CONTAINS(folder.read("grades.csv"), "ann.txt,fail,pass,Ann Lee,'007,1,");

        const auto broken = withBrokenBubblewrap(folder);
        TestWindow app(openingSample, &preferences);
        VERIFY_CONTAINS(text(app), "passed when you last checked it");
        QCOMPARE(app.window().lesson()->student().number, "007");
        folder.write("sell.py", "pass\n");
        app.press("back");
        app.press("next");
        VERIFY_CONTAINS(text(app), "has changed since it passed");
        QVERIFY(!app.window().lesson()->attempt().steps[2].solved && !QFile::exists(folder.path("ran")));
    }

    void theFileOfAnswersIsNamedAfterTheStudent()
    {
        const Folder folder;
        TestWindow app(openingSample);
        const auto proposed = [&](const QString& name, const QString& number) {
            app.choose("file", "Export my answers");
            app.fill({name, number});
            const QString path = app.find<QFileDialog>().selectedFiles().value(0);
            app.pickPath(folder.path(QString::number(name.size())));
            return path.section("/samples/", 1);
        };
        QCOMPARE(proposed("../李 雷*?", "07/1"), "lesson-2-answers-07-1-李-雷.txt");
        QCOMPARE(proposed(QString(300, u'x'), "1"), "lesson-2-answers-1-" + QString(37, u'x') + ".txt");
    }

    void aCheckCanBeStopped()
    {
        const Folder folder;
        TestWindow app("--lesson "
                       + folder.lesson("## A\n" + block("program", "goal: PING => PONG\ntimeout: 60"), "strings", 2));
        choose(app, folder.write("slow.sh", "sleep 1000\n"));
        app.find<QPushButton>("checkHomework").click();
        QCOMPARE(app.find<QPushButton>("checkHomework").text(), "Stop");
        app.press("checkHomework");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(text(app), "The check was stopped.");
    }

    void nothingRunsUntilTheUserAsksAndAgrees()
    {
        const Folder folder;
        const auto broken = withBrokenBubblewrap(folder);
        const QByteArray touch = "touch " + folder.word("touched");
        const QByteArray body =
            "## A\n" + block("sh shown.sh", touch)
            + block("race", "program a: " + touch + "\nprogram b: bash shown.sh\nnetwork: host\ngoal: PING => PONG")
            + block("program", "goal: PING => PONG\ncopies: 1") + block("solution sh", touch);
        TestWindow app("--lesson " + folder.lesson(body, "races", 2));
        VERIFY_CONTAINS(text(app), "Client A, with your files and your network");
        app.press("openRace");
        emit app.find<RichTextView>("lessonText").anchorClicked(QUrl("save:0"));
        app.pickPath(folder.path("mine.sh"));
        QCOMPARE(folder.read("mine.sh").toUtf8(), touch + '\n');
        choose(app, folder.word("mine.sh"));
        app.press("solution");
        folder.lesson(body + "New words\n", "races", 2);
        QTRY_VERIFY(text(app).contains("New words") && app.settle());
        app.choose("file", "Verify this lesson");
        app.press("confirm");
        VERIFY_CONTAINS(app.notice("toast"), "were not run");
        QVERIFY(!QFile::exists(folder.path("ran")) && !QFile::exists(folder.path("touched")));

        app.press("checkHomework");
        VERIFY_CONTAINS(text(app), "Nothing was run.");
        app.press("checkHomework");
        QVERIFY(!QFile::exists(folder.path("touched")));
        app.press("confirm");
        VERIFY_CONTAINS(text(app), "It was not confined");
        QVERIFY(QFile::exists(folder.path("touched")));
    }

    void theTeacherSeesTheGradesAndAFailingOrder()
    {
        const Folder folder;
        TestWindow app(openingSample);
        const auto grade = [&](const QString& out, bool runsPrograms) {
            app.choose("file", "Grade answers");
            app.pickPath(SOURCE_PATH "/tests/samples/answers-2");
            app.pickPath(folder.path(out));
            if (runsPrograms)
                app.find<QCheckBox>("runPrograms").click();
            app.press("confirm");
        };
        const auto cell = [&](int row, int column) { return app.view("Grades").model()->index(row, column); };
        grade("first.csv", false);
        QCOMPARE(cell(0, 4).data().toString(), "not run");
        QVERIFY(app.shows("notRun"));
        app.press("closeGrades");

        grade("second.csv", true);
        auto& table = static_cast<QTableView&>(app.view("Grades"));
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(cell(0, 2).data().toString() + cell(0, 4).data().toString() + cell(0, 5).data().toString(),
                 "007pass2");
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(5) + 15, 8});
        QCOMPARE(cell(2, 0).data().toString(), "ann.txt");
        click(table, cell(2, 0));
        QVERIFY(!app.find<QPushButton>("openGradedOrder").isEnabled());
        click(table, itemShowing(table, "chen.php").siblingAtColumn(4));
        VERIFY_CONTAINS(app.find<RichTextView>("gradeReason").toPlainText(),
                        "陈小雨 · Sell a ticket\nGET stock gives \"-1\"");
        app.press("openGradedOrder");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise broken");
        VERIFY_CONTAINS(app.find<Label>("story").text(), "陈小雨 handed this program in. It runs confined");
        app.press("wayBack");
        app.press("closeGrades");
        app.choose("file", "Show the grades");
        QVERIFY(app.shows("gradeReason"));
    }
};

LAB_SUITE(HomeworkPanelTest)

} // namespace lab::test

#include "HomeworkPanelTest.moc"
