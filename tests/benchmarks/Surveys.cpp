#include "tests/benchmarks/Surveys.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/client/Collections.h"
#include "models/sandbox/Sandbox.h"
#include "models/tools/discovery/OverviewModel.h"
#include "models/tools/doctor/Diagnosis.h"
#include "tests/benchmarks/Measuring.h"

#include <QTableView>

namespace lab::benchmark {

namespace {

/// Sessions, cached rows, check-ins, tags in both directions and keys of no pattern, and one leaderboard.
void writeApplication(Client& client, int from, int to)
{
    QRandomGenerator random(static_cast<quint32>(from));
    Commands writes{Command("ZADD", "highscores", 5, "a", 9, "b", 14, "c", 20, "d", 31, "e")};
    for (int number = from; number < to; number += 10) {
        const QByteArray id = QByteArray::number(number);
        const QByteArray tag = "topic" + QByteArray::number(number / 10 % 5000);
        for (int session = 0; session < 4; ++session)
            writes.emplace_back("SET",
                                "sess:" + QByteArray::number(random.generate64() | 1ULL << 63, 16)
                                    + QByteArray::number(random.generate(), 16),
                                R"({"cookie":{"httpOnly":true}})", "EX", 86'400);
        for (const char* table : {"shop", "order"})
            writes.emplace_back("SET", QByteArrayList{"cache", table, id}.join(':'), R"({"id":1})", "EX", 3600);
        writes.emplace_back("SETBIT", "u:sign:" + id + ":202101", number % 31, 1);
        writes.emplace_back("HSET", "user:" + id + ":profile", "city", "Lagos");
        writes.emplace_back("SET", "note:" + id, "text");
        writes.emplace_back("SADD", "post:" + id + ":tag", tag);
        writes.emplace_back("SADD", "tag:" + tag + ":post", id);
        if (writes.size() > 10'000 || number + 10 >= to)
            tryInRounds(client, std::exchange(writes, {}));
    }
}

void discoverInTheWindow(BenchServer& server)
{
    QList<double> first;
    QList<double> last;
    server.forgetSlowCommands();
    QString found;
    while (first.size() < 5) {
        MainWindow window(optionsFor("races", {"--url", server.url}), nullptr);
        window.show();
        paintWhen(window, [&] { return window.server().state() == OpenServer::State::Online && window.isSettled(); });
        QElapsedTimer timer;
        timer.start();
        window.serverView().open(overviewPane);
        const QAbstractItemModel& findings = *window.page().findChild<QTableView*>()->model();
        paintWhen(window, [&] { return findings.rowCount() > 0; });
        first << msSince(timer);
        paintWhen(window, [&] { return window.page().isSettled(); });
        last << msSince(timer);
        found = QString::number(findings.rowCount()) + " findings, ";
    }
    const auto times = [](const QList<double>& ms) {
        return QString::asprintf("median %.0f ms, worst %.0f ms", median(ms), worstOf(ms));
    };
    report("Discovery on a million: first findings", times(first), "1,000 ms", worstOf(first) <= 1000);
    report("Discovery on a million: the last", found + times(last), "5,000 ms", worstOf(last) <= 5000);
    server.reportSlowestCommand("Discovery on a million");
}

struct CheckUpCost {
    double ms = 0;
    double megabytes = 0;
};

CheckUpCost checkInAProcess(const QByteArray& url)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/keyspace-lab",
                  {"run", "-", "--json", "--url", QString::fromUtf8(url), "--set", "sessions.key=sess:<token>", "--set",
                   "sessions.type=string"});
    process.write("PING\n");
    process.waitForReadyRead();
    process.readAll();
    QElapsedTimer timer;
    timer.start();
    process.write("doctor.check\n");
    if (!process.waitForReadyRead(-1) || !process.readAll().contains(R"("problems":[])"))
        refuse("the doctor has failed, or found a problem in sound data");
    const CheckUpCost cost{msSince(timer), statusMegabytes(process.processId(), "VmHWM")};
    process.closeWriteChannel();
    process.waitForFinished();
    return cost;
}

} // namespace

void surveys()
{
    BenchServer server;
    writeApplication(server.client, 0, 100'000);
    const CheckUpCost few = checkInAProcess(server.url);
    writeApplication(server.client, 100'000, 1'000'000);
    const CheckUpCost many = checkInAProcess(server.url);
    report("The doctor on 100,000, then a million: time", QString::asprintf("%.0f ms, then %.0f ms", few.ms, many.ms),
           "12 times", many.ms <= 12 * few.ms);
    report("The doctor on 100,000, then a million: peak",
           QString::asprintf("%.1f MB, then %.1f MB", few.megabytes, many.megabytes), "within 10%",
           many.megabytes <= 1.1 * few.megabytes);
    discoverInTheWindow(server);
}

} // namespace lab::benchmark
