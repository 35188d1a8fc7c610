#include "tests/support/TestWindow.h"
#include "widgets/patterns/codes/Phone.h"

namespace lab::test {

class CodesPaneTest : public QObject {
    Q_OBJECT

    static QString verdict(TestWindow& app) { return app.find<QWidget>("verdict").accessibleName(); }

private slots:
    void thePhoneReceivesACodeThatWorksOnce()
    {
        TestServer server;
        TestWindow app(server, "--pane codes --show phone=42");
        app.agreeToWrites();
        app.press("send");
        auto& phone = app.find<codes::Phone>();
        QCOMPARE(phone.message(), server.ask("GET code:42"));
        app.press("send");
        VERIFY_CONTAINS(app.notice("toast"), "Too soon");
        app.enterIn("code", "x");
        QCOMPARE(verdict(app) + itemShowing(app.view("Pending codes"), "42").siblingAtColumn(2).data().toString(),
                 "Wrong1");
        QTest::mouseClick(&phone, Qt::LeftButton);
        app.press("verify");
        QCOMPARE(verdict(app) + app.figure("pending"), "Accepted0");
        app.press("verify");
        QCOMPARE(verdict(app), "Expired");

        app.press("add");
        app.fill({"43"});
        QCOMPARE(phone.message(), server.ask("GET code:43"));
        click(app.view("Pending codes"), itemShowing(app.view("Pending codes"), "42"));
        app.key(Qt::Key_Delete);
        QCOMPARE(server.ask("KEYS *"), "code:43 {code:43}:resend");
    }

    void guessingLocksAndTheNaiveRecipeReallyFails()
    {
        TestWindow app("--pane codes");
        app.choose("experiments", "Guess");
        QCOMPARE(verdict(app) + app.figure("locked"), "Locked2");
        app.press("recipe.1");
        app.choose("experiments", "Submit");
        VERIFY_CONTAINS(app.notice("toast"), "Both passed");
        app.skip("10 minutes");
        QCOMPARE(app.figure("pending") + app.ask("DBSIZE"), "00");
    }
};

LAB_SUITE(CodesPaneTest)

} // namespace lab::test

#include "CodesPaneTest.moc"
