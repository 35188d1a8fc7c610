#include "tests/support/TestWindow.h"

namespace lab::test {

class LimiterPaneTest : public QObject {
    Q_OBJECT

    static QString figures(TestWindow& app)
    {
        return QStringList{app.figure("fixed"), app.figure("sliding"), app.figure("bucket")}.join(u' ');
    }

private slots:
    void theSameTrafficGoesThroughAllThree()
    {
        TestWindow app("--pane limiter --set limiter.window=600 --show client=c");
        app.press("request");
        QCOMPARE(figures(app), "14 1 14");
        app.press("burst");
        QCOMPARE(figures(app), "0 15 0");
        VERIFY_CONTAINS(app.notes("requests"), "15 in 600 s | 6 refused | 15 in 600 s | 6 refused");
        app.press("edge");
        VERIFY_CONTAINS(app.notes("requests"), "29 in 600 s | 1 refused | 15 in 600 s");
        app.typeCommand("layout.set name=limiter.limit value=15");
        QVERIFY(!app.notes("requests").isEmpty());
        app.typeCommand("layout.set name=limiter.window value=601");
        QCOMPARE(app.notes("requests"), "");

        app.typeCommand("limiter.hit client=other");
        app.window().page().select("client", "c");
        QTRY_VERIFY(itemShowing(app.view("Clients"), "other").isValid());
        app.press("reset");
        click(app.view("Clients"), itemShowing(app.view("Clients"), "other"));
        QTRY_COMPARE(figures(app), "14 – –");
        app.key(Qt::Key_Delete);
        QCOMPARE(app.ask("KEYS *:other") + app.ask("KEYS *:c"), "");
    }

    void skippingAheadAgesAllThree()
    {
        TestWindow app("--pane limiter --set limiter.window=900");
        app.press("reset");
        app.press("burst");
        app.skip("10 minutes");
        app.press("request");
        QCOMPARE(figures(app), "0 15 9");
        app.skip("10 minutes");
        app.press("request");
        QCOMPARE(figures(app), "14 1 14");
    }

    void theOpeningTouchesNobodyElse()
    {
        TestWindow app("--pane limiter --show client=mine");
        QCOMPARE(app.ask("KEYS *mine"), "");
        TestWindow usual("--pane limiter");
        QCOMPARE(usual.figure("sliding"), "15");
    }

    void theNaiveRecipeReallyFails()
    {
        TestWindow app("--pane limiter --show client=c");
        app.ask("SET limit:other wrong");
        app.press("recipe.1");
        app.choose("experiments", "Two want");
        VERIFY_CONTAINS(app.notice("toast"), "Both were allowed");
        app.choose("experiments", "The window ends");
        VERIFY_CONTAINS(app.notice("banner"), "rate-limiter:c has no expiry");
        click(app.view("Clients"), itemShowing(app.view("Clients"), "other"));
        app.press("request");
        VERIFY_CONTAINS(app.notice("banner"), "limit:other holds a string");
        QCOMPARE(app.figure("fixed") + app.figure("bucket"), "1414");
    }
};

LAB_SUITE(LimiterPaneTest)

} // namespace lab::test

#include "LimiterPaneTest.moc"
