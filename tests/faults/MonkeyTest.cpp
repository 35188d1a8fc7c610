#include "tests/faults/Monkey.h"
#include "models/patterns/Patterns.h"
#include "tests/support/Suite.h"
#include "widgets/shell/CommandsPanel.h"

#include <QDialog>

namespace lab::test {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// LAB_GESTURES and LAB_FIRST_SEED ask for a longer run, or another.
    void theWindowSurvives()
    {
        constexpr int gesturesOfAWindow = 500;
        const int gestures = std::max(1000, qEnvironmentVariableIntValue("LAB_GESTURES"));
        QSet<QString> visited;
        for (int round = 0; round < gestures / gesturesOfAWindow; ++round) {
            const int seed = 1 + round + qEnvironmentVariableIntValue("LAB_FIRST_SEED");
            qInfo("seed %d", seed);
            TestWindow app("--pane " + QString::fromUtf8(paneNames()[7 * seed % paneNames().size()]));
            Monkey monkey(app, static_cast<quint32>(seed));
            for (int count = 0; count < gesturesOfAWindow; ++count)
                monkey.gesture();
            visited += monkey.visited();
            QTRY_COMPARE_WITH_TIMEOUT(app.window().server().state(), Server::State::Online, 30'000);
            QCOMPARE(app.ask("PING"), "PONG");
        }
        QVERIFY(visited.size() >= 8);
    }
};

LAB_SUITE(MonkeyTest)

} // namespace lab::test

#include "MonkeyTest.moc"
