#include "tests/benchmarks/Keys.h"

#include "models/redis/Collections.h"
#include "tests/benchmarks/Measuring.h"
#include "widgets/keyspace/KeyView.h"
#include "widgets/views/PagedTable.h"

#include <QRandomGenerator>
#include <QScrollBar>

namespace lab::benchmark {
namespace {

constexpr int millionKeys = 1'000'000;
constexpr int keyRuns = 5;

/// Half in one folder, and the others in a folder each or in a thousand folders. Names average 21 bytes.
void writeKeys(Client& client, int count)
{
    QRandomGenerator random(1);
    QByteArrayList pairs;
    for (int number = 0; number < count; ++number) {
        if (number % 2 == 0)
            pairs << "session:" + QByteArray::number(random.generate64() | 1ULL << 63, 16);
        else if (number % 4 == 1)
            pairs << "user:" + QByteArray::number(number) + ":profile";
        else
            pairs << "cache:" + QByteArray::number(number / 1000) + ':' + QByteArray::number(number);
        pairs << "value";
    }
    tryInRounds(client, inChunks(Command("MSET"), pairs));
}

double timeBareScan(Client& client)
{
    QElapsedTimer timer;
    timer.start();
    QByteArray cursor = "0";
    do
        cursor = client.pipeline({Command("SCAN", cursor, "COUNT", 1000)}).front()[0].toBytes();
    while (cursor != "0");
    return msSince(timer);
}

void jumpAround(MainWindow& window, keyspace::KeyView& view)
{
    QRandomGenerator random(1);
    view.setOpenFolders({"cache:", "session:", "user:"});
    for (const bool flat : {false, true}) {
        view.setFlat(flat);
        QList<double> times;
        for (int round = 0; round < 50; ++round) {
            idleFor(20);
            QElapsedTimer timer;
            timer.start();
            view.verticalScrollBar()->setValue(random.bounded(view.verticalScrollBar()->maximum()));
            paintWhen(window, [&] { return window.page().isSettled(); });
            times << msSince(timer);
        }
        reportTimes(flat ? "A million keys: jump in the list" : "A million keys: jump in the tree", times);
    }
}

void writeFromOutside(MainWindow& window, keyspace::KeyView& view, Client& client)
{
    view.verticalScrollBar()->setValue(0);
    QList<double> times;
    for (int round = 99; round > 49; --round) {
        const QByteArray key = 'a' + QByteArray::number(round);
        idleFor(100);
        QElapsedTimer timer;
        timer.start();
        client.call("SET", key, "value");
        paintWhen(window, [&] { return view.details().of(key) != nullptr; });
        times << msSince(timer);
        client.call("DEL", key);
    }
    reportTimes("A million keys: outside write", times);
}

void listAMillion(Client& client, const QByteArray& url)
{
    QList<double> firstRows;
    QList<double> allRows;
    QList<double> bare;
    double longestTurn = 0;
    for (int run = 1; run <= keyRuns; ++run) {
        bare << timeBareScan(client);
        MainWindow window(optionsFor("races", {"--url", url}), nullptr);
        window.show();
        paintWhen(window, [&] { return window.server().state() == Server::State::Online && window.isSettled(); });
        QElapsedTimer timer;
        timer.start();
        window.desk().open("keys");
        auto& view = *window.page().findChild<keyspace::KeyView*>();
        const auto& listing = *window.page().findChild<keyspace::KeyListing*>();
        paintWhen(window, [&] { return !view.rowsInSight().empty(); });
        firstRows << msSince(timer);
        QElapsedTimer turn;
        turn.start();
        paintWhen(window, [&] {
            longestTurn = std::max(longestTurn, msSince(turn));
            turn.restart();
            return listing.isComplete();
        });
        allRows << msSince(timer);
        if (view.outline().keys().size() != millionKeys)
            refuse("the list has " + QString::number(view.outline().keys().size()) + " keys");
        if (run == keyRuns) {
            jumpAround(window, view);
            writeFromOutside(window, view, client);
        }
    }
    const double worst = *std::max_element(firstRows.begin(), firstRows.end());
    report("A million keys: first rows", QString::asprintf("median %.0f ms, worst %.0f ms", median(firstRows), worst),
           "100 ms", worst <= 100);
    reportRatio("A million keys: all reachable", median(allRows), median(bare), "ms", 2);
    report("A million keys: longest turn while scanning", QString::asprintf("%.1f ms", longestTurn), "16 ms",
           longestTurn <= 16);
}

/// The most that a process has held, once it has listed a database and then scanned it again.
double peakBytesOfBrowsing(const QByteArray& url)
{
    constexpr int patienceMs = 300'000;
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), {"--browse", QString::fromUtf8(url)});
    if (!process.waitForReadyRead(patienceMs))
        refuse("the browser did not start: " + QString::fromUtf8(process.readAllStandardError()));
    const double megabytes = statusMegabytes(process, "VmHWM");
    process.kill();
    process.waitForFinished();
    return megabytes * 1024 * 1024;
}

void writeCollections(Client& client)
{
    for (int first = 0; first < millionKeys; first += 1000) {
        Commands writes{Command("HSET", "hash"), Command("SADD", "set"), Command("RPUSH", "list"),
                        Command("ZADD", "zset")};
        for (int number = first; number < first + 1000; ++number) {
            const QByteArray name = "element:" + QByteArray::number(number);
            writes[0].append(QByteArrayList{name, "value"});
            writes[1].append(name);
            writes[2].append(name);
            writes[3].append(QByteArrayList{QByteArray::number(number), name});
            writes.emplace_back("XADD", "stream", "*", "name", name);
        }
        client.pipeline(writes);
    }
}

void pageThrough(MainWindow& window, const QByteArray& key)
{
    const QString label = "A million in a " + QString::fromUtf8(key);
    PagedTable* table = nullptr;
    const auto timeUntilShown = [&](const std::function<void()>& go) {
        idleFor(20);
        QElapsedTimer timer;
        timer.start();
        go();
        paintWhen(window, [&] {
            const QList<PagedTable*> tables = window.page().findChildren<PagedTable*>();
            const auto found = std::find_if(tables.begin(), tables.end(), std::mem_fn(&QWidget::isVisible));
            table = found != tables.end() ? *found : nullptr;
            return table != nullptr && window.page().isSettled()
                   && PagedModel::itemIdentity(table->indexAt({1, 1}).data(IdentityRole).toByteArray());
        });
        return msSince(timer);
    };
    reportTimes(label + ": first page", {timeUntilShown([&] { window.page().revealKey(key); })});
    reportTimes(label + ": last page", {timeUntilShown([&] { table->wholeScrollBar().setValue(millionKeys); })});
    QRandomGenerator random(1);
    QList<double> jumps;
    while (jumps.size() < 50)
        jumps << timeUntilShown([&] { table->wholeScrollBar().setValue(random.bounded(millionKeys - 100)); });
    reportTimes(label + ": any page", jumps);
}

} // namespace

int browseAndIdle(const QByteArray& url)
{
    MainWindow window(optionsFor("keys", {"--url", url}), nullptr);
    window.show();
    paintWhen(window, [&] { return window.isSettled(); });
    window.page().findChild<keyspace::KeyListing*>()->rescan();
    paintWhen(window, [&] { return window.isSettled(); });
    std::cout << "listed" << std::endl;
    return QCoreApplication::exec();
}

void keys()
{
    Sandbox sandbox(SandboxFolder::throwaway());
    sandbox.startAndWait();
    Client client(sandbox.endpoint());
    const QByteArray url = "unix://" + sandbox.endpoint().socketPath.toUtf8();
    writeKeys(client, 100);
    const double withFew = peakBytesOfBrowsing(url);
    writeKeys(client, millionKeys);
    const double forEach = (peakBytesOfBrowsing(url) - withFew) / millionKeys;
    report("A million keys: peak memory", QString::asprintf("%.0f bytes a key", forEach), "150 bytes", forEach <= 150);
    listAMillion(client, url);

    client.call("FLUSHALL");
    writeCollections(client);
    client.call("SET", "a string", "to start with");
    MainWindow window(optionsFor("keys", {"--url", url}), nullptr);
    window.show();
    paintWhen(window, [&] { return window.isSettled(); });
    for (const char* key : {"hash", "set", "list", "zset", "stream"})
        pageThrough(window, key);
}

} // namespace lab::benchmark
