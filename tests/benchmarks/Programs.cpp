#include "tests/benchmarks/Programs.h"

#include "models/programs/window/PortSwitch.h"
#include "models/teaching/programraces/ProgramExplorer.h"
#include "tests/benchmarks/Measuring.h"
#include "widgets/tools/races/RaceLab.h"

#include <QLabel>
#include <QTcpServer>

namespace lab::benchmark {
namespace {

constexpr const char* buyProgram = SOURCE_PATH "/tests/programs/buy.py";

racing::ProgramRace oversellingRace()
{
    const programs::Launch launch{"/usr/bin/python3 buy.py naive", QFileInfo(buyProgram).path()};
    return {{"SET stock 1"}, {launch, launch}, {"GET stock => 0"}, {}, true};
}

/// Makes a server listen on a free port of the loopback interface too.
quint16 openTcpPort(Client& client)
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    const quint16 port = probe.serverPort();
    probe.close();
    client.call("CONFIG", "SET", "bind", "127.0.0.1");
    client.call("CONFIG", "SET", "port", port);
    return port;
}

/// Returns how long two copies take from their start to their end, side by side and with no lab in between.
double timeTwoCopiesAlone(Client& client, quint16 port)
{
    client.call("SET", "stock", 1);
    QElapsedTimer timer;
    timer.start();
    std::array<QProcess, 2> copies;
    for (QProcess& copy : copies) {
        copy.setEnvironment({"KEYSPACE_LAB_CLIENT=A", "REDIS_PORT=" + QString::number(port)});
        copy.start("/usr/bin/python3", {buyProgram, "naive"});
    }
    for (QProcess& copy : copies) {
        if (!copy.waitForFinished() || copy.exitCode() != 0)
            refuse("buy.py has failed: " + QString::fromUtf8(copy.readAllStandardError()));
    }
    return msSince(timer);
}

void costOfAnOrder()
{
    BenchServer server;
    const quint16 port = openTcpPort(server.client);
    QList<double> orders;
    QList<double> alone;
    for (int round = 0; round < 5; ++round) {
        QElapsedTimer timer;
        timer.start();
        const size_t count = racing::ProgramExplorer(oversellingRace(), {}).explore().orders.size();
        orders << msSince(timer) / static_cast<double>(count);
        double sum = 0;
        for (size_t run = 0; run < count; ++run)
            sum += timeTwoCopiesAlone(server.client, port);
        alone << sum / static_cast<double>(count);
    }
    reportRatio("An order of two Python programs", median(orders), median(alone), "ms", 1.3);
}

std::unique_ptr<MainWindow> windowOnThrowawaySandbox(const QByteArray& pane)
{
    Options options = optionsFor(pane, {});
    options.server.keptFolder.clear();
    auto window = std::make_unique<MainWindow>(options, nullptr);
    window->show();
    paintWhen(*window, [&] { return window->page().hasData() && window->page().isSettled(); });
    return window;
}

void timeToFirstFailingOrder()
{
    QList<double> times;
    while (times.size() < 5) {
        const std::unique_ptr<MainWindow> window = windowOnThrowawaySandbox(racesPane);
        QElapsedTimer timer;
        timer.start();
        qobject_cast<racing::RaceLab*>(&window->page())->explore(oversellingRace());
        paintWhen(*window, [&] {
            const QList<QLabel*> labels = window->page().findChildren<QLabel*>();
            return std::any_of(labels.begin(), labels.end(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("GET stock gives");
            });
        });
        times << msSince(timer);
    }
    report("The first failing order of two Python programs",
           QString::asprintf("median %.0f ms, worst %.0f ms", median(times), worstOf(times)), "2,000 ms",
           worstOf(times) <= 2000);
}

/// Runs redis-benchmark while the window goes on painting, and returns its requests a second.
double requestRate(MainWindow& window, const QStringList& arguments)
{
    QProcess load;
    load.start("redis-benchmark", QStringList{"--csv"} + arguments);
    paintWhen(window, [&] { return load.state() == QProcess::NotRunning; });
    return QString::fromUtf8(load.readAllStandardOutput().trimmed().split('\n').last()).section(u'"', 3, 3).toDouble();
}

double ownResidentMegabytes()
{
    return statusMegabytes(QCoreApplication::applicationPid(), "VmRSS");
}

void rateThroughThePort()
{
    const std::unique_ptr<MainWindow> window = windowOnThrowawaySandbox("sessions");
    programs::PortSwitch& portSwitch = programs::PortSwitch::of(window->server());
    portSwitch.setOpen(true);
    Client client(window->server().endpoint());
    const QStringList throughPort{"-p", QString::number(portSwitch.port().value())};
    const QStringList direct{"-p", QString::number(openTcpPort(client))};
    forgetTurns();
    for (const QString load : {"-t set -n 300000", "-t get -n 300000", "-t set -n 2000000 -P 16"}) {
        QList<double> passed;
        QList<double> own;
        while (passed.size() < 3) {
            passed << requestRate(*window, throughPort + load.split(u' '));
            own << requestRate(*window, direct + load.split(u' '));
        }
        const double share = median(passed) / median(own);
        report("Port: redis-benchmark " + load,
               QString::asprintf("%.0f a second, directly %.0f: %.2f", median(passed), median(own), share), "0.5",
               share >= 0.5);
    }
    const double before = ownResidentMegabytes();
    requestRate(*window, throughPort + QString("-t set -n 10000000 -P 16").split(u' '));
    reportRatio("Memory after ten million more commands", ownResidentMegabytes(), before, "MB", 1.1);
    reportTurns("Under redis-benchmark");
}

} // namespace

void userPrograms()
{
    costOfAnOrder();
    timeToFirstFailingOrder();
    rateThroughThePort();
}

} // namespace lab::benchmark
