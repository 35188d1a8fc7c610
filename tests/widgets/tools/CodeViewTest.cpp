#include "app/Preferences.h"
#include "tests/support/Folder.h"
#include "tests/support/TestWindow.h"
#include "widgets/controls/ScriptEditor.h"
#include "widgets/tools/code/CodeDialog.h"

#include <QClipboard>
#include <QTextBlock>

namespace lab::test {

class CodeViewTest : public QObject {
    Q_OBJECT

    static QString sourceOf(const QByteArray& pattern, Recipe recipe, recipes::CodeLanguage language)
    {
        return QString::fromUtf8(recipes::CodeRecipe{pattern, recipe, language}.source());
    }

    /// Returns the colour of the first place where the editor has this text, or an invalid one if it has none of its
    /// own.
    static QColor colorOf(const ScriptEditor& editor, const QString& text)
    {
        const QTextCursor found = editor.document()->find(text, 0, QTextDocument::FindCaseSensitively);
        const int position = found.selectionStart() - found.block().position();
        for (const QTextLayout::FormatRange& range : found.block().layout()->formats()) {
            if (position >= range.start && position < range.start + range.length)
                return range.format.foreground().color();
        }
        return {};
    }

private slots:
    void theRecipeIsCopiedAndSavedAndItsLanguageRemembered()
    {
        const Folder folder;
        Preferences preferences(folder.path("settings.ini"));
        const QString php = sourceOf("counters", Recipe::Safe, recipes::CodeLanguage::Php);
        {
            TestWindow app("--pane counters", &preferences);
            app.press("showCode");
            QCOMPARE(app.find<ScriptEditor>("naiveCode").toPlainText() + u'\n',
                     sourceOf("counters", Recipe::Naive, recipes::CodeLanguage::Python));
            VERIFY_CONTAINS(app.find<Label>("promise").text(), recipes::promiseOf("counters"));
            app.press("codeLanguage.2");
            app.press("safeCopy");
            QCOMPARE(QGuiApplication::clipboard()->text(), php);
            app.press("safeSave");
            app.pickPath(folder.path("mine"));
            QTRY_VERIFY(app.notice("safeNotice").contains("mine.php"));
            QCOMPARE(folder.read("mine.php"), php);
        }
        TestWindow app("--pane counters", &preferences);
        app.press("showCode");
        QCOMPARE(app.find<ScriptEditor>("safeCode").toPlainText() + u'\n', php);
    }

    void eachLanguageIsColouredAndNoLineWraps()
    {
        TestWindow app("--pane limiter --size 1366x768 --theme dark");
        app.press("showCode");
        const ScriptEditor& safe = app.find<ScriptEditor>("safeCode");
        const Theme theme(&safe);
        for (const char* language : {"codeLanguage.1", "codeLanguage.2", "codeLanguage.0"}) {
            app.press(language);
            QCOMPARE(colorOf(safe, "While a script"), theme.colors().muted);
            QCOMPARE(colorOf(safe, "return 1").rgb(), blend(theme.colors().good, theme.colors().text, 0.2).rgb());
            QCOMPARE(colorOf(safe, "allow("), theme.colors().accentText);
            QCOMPARE(colorOf(app.find<ScriptEditor>("naiveCode"), "Wrong"), theme.colors().danger);
            for (QTextBlock block = safe.document()->begin(); block.isValid(); block = block.next())
                QCOMPARE_LE(safe.fontMetrics().horizontalAdvance(block.text()), safe.viewport()->width() - 12);
        }
    }

    void runChangesThePictureAndRaceOpensTheLab()
    {
        TestWindow app("--pane counters");
        const qint64 likes = app.ask("GET counter:likes").toLongLong();
        app.press("showCode");
        app.press("safeRun");
        QVERIFY(!app.shows("safeCode"));
        QTRY_COMPARE_WITH_TIMEOUT(app.ask("GET counter:likes").toLongLong(), likes + 100, 15'000);
        QCOMPARE(app.window().page().objectName(), "counters");

        app.press("showCode");
        app.press("naiveRace");
        VERIFY_CONTAINS(app.notice("ruling"), "Promise broken");
        VERIFY_CONTAINS(app.find<Label>("borrowedPrograms").text(), "counters_naive.py");
        VERIFY_CONTAINS(app.find<Label>("story").text(), recipes::promiseOf("counters"));
        QVERIFY(!app.shows("showCode"));
        QVERIFY(!app.window().serverView().state().ownRace.join(u' ').contains("counters_naive.py"));
    }

    void aRecipeThatWasRunBringsItsOwnRace()
    {
        TestWindow app("--pane cache");
        app.press("showCode");
        app.press("naiveRun");
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("raceProgram") && app.find<QPushButton>("raceProgram").isEnabled(), 15'000);
        app.press("raceProgram");
        VERIFY_CONTAINS(app.find<Label>("story").text(), recipes::promiseOf("cache"));
        VERIFY_CONTAINS(app.find<Label>("borrowedPrograms").text(), "B: python3 cache_naive.py 3 new");
        QCOMPARE(app.find<ScriptEditor>("programSetup").toPlainText(), "HSET db:products 3 old");
        QCOMPARE(app.view("Lanes").model()->rowCount(), 0);
    }

    void nothingIsRunOnTheUsersOwnServer()
    {
        TestServer server;
        TestWindow app(server, "--pane counters");
        app.press("showCode");
        QVERIFY(!app.find<QPushButton>("safeRun").isEnabled());
        app.press("safeRace");
        VERIFY_CONTAINS(app.find<Label>("tally").text(), "None of the");
        QCOMPARE(server.ask("DBSIZE"), "0");
    }
};

LAB_SUITE(CodeViewTest)

} // namespace lab::test

#include "CodeViewTest.moc"
