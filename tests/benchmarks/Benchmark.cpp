// Measures the real window against its speed targets; docs/performance.md describes the method.

#include "app/MainWindow.h"
#include "models/patterns/Patterns.h"
#include "models/redis/Platform.h"
#include "tests/benchmarks/BulkWork.h"
#include "tests/benchmarks/Keys.h"
#include "tests/benchmarks/LiveCharts.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/benchmarks/Races.h"
#include "widgets/views/PagedTable.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWindow>

#include "tests/benchmarks/Surveys.h"
#include <iostream>

namespace lab::benchmark {
namespace {

constexpr int million = 1'000'000;

/// What the program does at launch, with a line once the pane's data is on screen.
int launchAndIdle(const QByteArray& pane)
{
    Preferences preferences(Preferences::standardPath());
    MainWindow window(optionsFor(pane, {}), &preferences);
    window.show();
    paintWhen(window, [&] { return window.page().hasData(); });
    std::cout << "painted" << std::endl;
    return QApplication::exec();
}

struct Launch {
    double ms = 0;
    double megabytes = 0;
};

Launch measureLaunch(const QString& program, const QStringList& arguments)
{
    constexpr int runs = 7;
    QList<double> times;
    double megabytes = 0;
    for (int run = 0; run <= runs; ++run) {
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        if (!process.waitForReadyRead())
            refuse(program + " did not start: " + QString::fromUtf8(process.readAllStandardError()));
        times << msSince(timer);
        if (run == 0 || run == runs)
            idleFor(1500);
        megabytes = residentMegabytes(process);
        process.kill();
        process.waitForFinished();
    }
    return {median(times.mid(1)), megabytes}; // the first run loads the demo data
}

void launches()
{
    const Launch bare = measureLaunch(QCoreApplication::applicationDirPath() + "/lab_bare_window", {});
    for (const Pattern& pattern : patterns()) {
        const QString name = QString::fromUtf8(pattern.name);
        const Launch app = measureLaunch(QCoreApplication::applicationFilePath(), {"--launch", name});
        reportRatio("Launch to " + name, app.ms, bare.ms, "ms", 3);
        reportRatio("Idle memory in " + name, app.megabytes, bare.megabytes, "MB", 2);
    }
}

class PaintCounter : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*target*/, QEvent* event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

qint64 statistic(Client& client, const QString& name)
{
    return QRegularExpression(name + R"(:(\d+))")
        .match(QString::fromLatin1(client.call("INFO", "stats").toBytes()))
        .captured(1)
        .toLongLong();
}

void idling(MainWindow& window, Client& client)
{
    for (const Pattern& pattern : patterns()) {
        window.desk().open(pattern.name);
        paintWhen(window, [&] { return window.page().isSettled(); });
        idleFor(1500);
        PaintCounter paints;
        qApp->installEventFilter(&paints);
        const qint64 before = statistic(client, "total_commands_processed");
        idleFor(3000);
        const qint64 commands = statistic(client, "total_commands_processed") - before - 1;
        report("Idle for 3 s in " + QString::fromUtf8(pattern.name),
               QString::asprintf("%lld commands, %d paints", commands, paints.count), "none",
               commands + paints.count == 0);
    }
}

void browsing(MainWindow& window, Client& client, const QByteArray& pane, const QByteArray& key, int nameColumn)
{
    const QString label = "A million in " + QString::fromUtf8(pane);
    const Pattern& pattern = patternNamed(pane);
    const qint64 bytesBefore = statistic(client, "total_net_output_bytes");
    QElapsedTimer timer;
    timer.start();
    window.desk().open(pattern.name);
    if (pane == "leaderboard")
        window.page().select("board", "big");
    auto& table = *window.page().findChild<PagedTable*>();
    const auto nameAt = [&](const QModelIndex& index) { return index.siblingAtColumn(nameColumn).data().toString(); };
    const auto nameOnTop = [&] { return table.isVisible() ? nameAt(table.indexAt({1, 1})) : QString(); };
    paintWhen(window, [&] { return nameOnTop() == "m0"; });
    reportTimes(label + ": first rows", {msSince(timer)});

    QList<double> jumps;
    QRandomGenerator random(1);
    for (int round = 0; round < 50; ++round) {
        const int rank = random.bounded(million - 100);
        idleFor(20);
        timer.restart();
        table.wholeScrollBar().setValue(rank);
        paintWhen(window, [&] { return nameOnTop() == u'm' + QString::number(rank); });
        jumps << msSince(timer);
    }
    reportTimes(label + ": jump to a rank", jumps);
    const qint64 kilobytes = (statistic(client, "total_net_output_bytes") - bytesBefore) / 1000;
    report(label + ": read for all that", QString::number(kilobytes) + " kB", "no whole read", kilobytes < 5000);

    table.wholeScrollBar().setValue(0);
    QList<double> writes;
    for (int round = 1; round <= 50; ++round) {
        idleFor(100);
        timer.restart();
        client.call("ZADD", key, 2'000'000'000 + round, "new" + QByteArray::number(round));
        paintWhen(window, [&] { return nameOnTop() == "new" + QString::number(round); });
        writes << msSince(timer);
    }
    reportTimes(label + ": outside write", writes);
}

void inOneWindow()
{
    Sandbox sandbox(SandboxFolder::throwaway());
    sandbox.startAndWait();
    Client client(sandbox.endpoint());
    Workspace workspace(defaultSettings());
    Context context{client};
    Scope scope{context, workspace};
    for (const char* name : {"checkin", "org", "tags", "streak", "visitors", "timeline", "counters"})
        client.commit(patternNamed(name).demo(scope));
    for (int first = 0; first < million; first += 1000) {
        Commands commands{Command("ZADD", "lb:big"), Command("ZADD", "recent:"), Command("HSET", "login:")};
        for (int rank = first; rank < first + 1000; ++rank) {
            const QByteArray name = 'm' + QByteArray::number(rank);
            commands[0].append(QByteArrayList{QByteArray::number(million - rank), name});
            commands[1].append(QByteArrayList{QByteArray::number(1'700'000'000 - rank), name});
            commands[2].append(QByteArrayList{name, "user"});
        }
        client.pipeline(commands);
    }
    MainWindow window(optionsFor("checkin", {"--url", "unix://" + sandbox.endpoint().socketPath.toUtf8()}), nullptr);
    window.show();
    paintWhen(window, [&] { return window.page().isSettled(); });
    browsing(window, client, "leaderboard", "lb:big", 1);
    browsing(window, client, "sessions", "recent:", 0);
    idling(window, client);
}

} // namespace
} // namespace lab::benchmark

int main(int argc, char** argv)
{
    if (!lab::platform::hasDisplay())
        qputenv("QT_QPA_PLATFORM", "offscreen");
    lab::platform::preferUtf8();
    const QApplication application(argc, argv);
    try {
        using namespace lab::benchmark;
        const QStringList arguments = QApplication::arguments().mid(1);
        if (arguments.value(0) == "--launch")
            return launchAndIdle(arguments.value(1).toUtf8());
        if (arguments.value(0) == "--browse")
            return browseAndIdle(arguments.value(1).toUtf8());
        if (arguments.value(0) == "--traffic")
            return playTrafficForEver(arguments.value(1).toUtf8());

        const QTemporaryDir home;
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(variable, QFile::encodeName(home.path()));
        const std::vector<std::pair<QString, void (*)()>> parts{
            {"launch", launches}, {"browsing", inOneWindow}, {"bulk", bulkWork},   {"frames", frameRates},
            {"keys", keys},       {"races", races},          {"surveys", surveys}, {"soak", soak}};
        for (const auto& part : parts) {
            if (arguments.isEmpty() || arguments.contains(part.first))
                part.second();
        }
        return 0;
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << std::endl;
        return 1;
    }
}
