#include "tests/faults/Monkey.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "tests/support/Suite.h"
#include "widgets/tools/commandline/CommandsPanel.h"

#include <QDialog>

namespace lab::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int gesturesOfAWindow = 500;

private slots:
    /// LAB_GESTURES and LAB_FIRST_SEED ask for a longer run, or another.
    void theWindowSurvives_data()
    {
        QTest::addColumn<int>("seed");
        const int first = 1 + qEnvironmentVariableIntValue("LAB_FIRST_SEED");
        for (int seed = first;
             seed < first + std::max(1000, qEnvironmentVariableIntValue("LAB_GESTURES")) / gesturesOfAWindow; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theWindowSurvives()
    {
        QFETCH(int, seed);
        TestWindow app("--pane " + QString::fromUtf8(paneNames()[qsizetype{7} * seed % paneNames().size()]));
        Monkey monkey(app, static_cast<quint32>(seed));
        for (int count = 0; count < gesturesOfAWindow; ++count)
            monkey.gesture();
        QVERIFY(monkey.visited().size() > 2);
        QTRY_COMPARE_WITH_TIMEOUT(app.window().server().state(), OpenServer::State::Online, 30'000);
        QCOMPARE(app.ask("PING"), "PONG");
    }
};

LAB_SUITE(MonkeyTest)

} // namespace lab::test

#include "MonkeyTest.moc"
