#include "tests/support/Suite.h"
#include "widgets/controls/Notice.h"
#include "widgets/controls/Placeholder.h"

#include <QPushButton>

namespace lab::test {

class RemedyTest : public QObject {
    Q_OBJECT

private slots:
    void aNoticesButtonGoesWithItsRemedy()
    {
        int acted = 0;
        const ButtonAction remedy{"Retry", [&] { ++acted; }};
        Notice notice(Notice::Closing::ByUser);
        auto& button = *notice.findChild<QPushButton*>("remedy");
        notice.say("Failed", Tone::Danger, remedy);
        notice.say("Failed", Tone::Danger);
        button.click(); // as one that was pressed before, and is released now
        QVERIFY(button.isHidden());
        QCOMPARE(acted, 0);

        notice.say("Failed", Tone::Danger, remedy);
        QVERIFY(button.isVisible());
        button.click();
        QCOMPARE(acted, 1);
    }

    void aPlaceholdersButtonGoesWithItsRemedy()
    {
        int acted = 0;
        Placeholder placeholder;
        placeholder.present({.remedies = {{"Retry", [&] { ++acted; }}}});
        auto& button = *placeholder.findChild<QPushButton*>();
        button.click();
        placeholder.present({});
        button.click();
        QCOMPARE(acted, 1);
    }
};

LAB_SUITE(RemedyTest)

} // namespace lab::test

#include "RemedyTest.moc"
