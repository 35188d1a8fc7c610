#include "tests/support/TestWindow.h"
#include "widgets/richtext/RichTextView.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace lab::test {

class PastePanelTest : public QObject {
    Q_OBJECT

private slots:
    void asksForANumberAndAboutARemark()
    {
        TestWindow app("--pane tags");
        app.paste(
            "$n = count($items);\necho $n . PHP_EOL;\n\nzadd z nowSeconds nowSeconds\nRPUSH q a (the first job)\n");
        app.press("runPasted");
        QCOMPARE(app.find<Label>("pasteComplaint").text(), "What should stand for nowSeconds?");
        QTest::keyClicks(&app.find<QLineEdit>("placeholder"), "17");
        app.press("runPasted");
        QTRY_COMPARE(app.find<Label>("pasteComplaint").text(), "What should stand for (the first job)?");
        app.press("onlyRemark");
        VERIFY_CONTAINS(app.find<RichTextView>().toPlainText(), "left out: (the first job)");
        app.press("runPasted");
        QTRY_COMPARE(app.ask("LRANGE q 0 -1"), "a");
        QCOMPARE(app.ask("ZRANGE z 0 -1 WITHSCORES"), "17 17");
    }

    void oneLineThatLosesWordsIsPreviewed()
    {
        TestWindow app("--pane tags");
        app.paste("set greeting 你好 世界");
        VERIFY_CONTAINS(app.find<RichTextView>("pastePreview").toPlainText(), "left out: 世界");
        QCOMPARE(app.ask("EXISTS greeting"), "0");
    }

    void theConsoleSaysWhatItLeftOut()
    {
        TestWindow app("--pane console");
        QGuiApplication::clipboard()->setText("redis> SADD tags a #b\n(integer) 2");
        auto& editor = app.find<QPlainTextEdit>("consoleInput");
        editor.paste();
        QCOMPARE(editor.toPlainText(), "# left out: #b\nSADD tags a");
    }
};

LAB_SUITE(PastePanelTest)

} // namespace lab::test

#include "PastePanelTest.moc"
