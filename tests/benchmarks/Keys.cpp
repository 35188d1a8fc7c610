#include "tests/benchmarks/Keys.h"

#include "models/redis/client/Collections.h"
#include "tests/benchmarks/Measuring.h"
#include "widgets/tools/keyspace/KeyView.h"
#include "widgets/views/PagedTable.h"

#include <QRandomGenerator>
#include <QScrollBar>

namespace lab::benchmark {
namespace {

constexpr int millionKeys = 1'000'000;

/// Half in one folder, and the others in a folder each or in a thousand folders. Names average 21 bytes.
void writeKeys(Client& client, int from, int to)
{
    QRandomGenerator random(static_cast<quint32>(from));
    QByteArrayList pairs;
    for (int number = from; number < to; ++number) {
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

void jumpAround(MainWindow& window, keyspace::KeyView& view, const QString& label)
{
    QRandomGenerator random(1);
    view.setOpenFolders({"cache:", "session:", "user:"});
    for (const bool flat : {false, true}) {
        view.setFlat(flat);
        QList<double> times;
        for (int round = 0; round < 50; ++round) {
            paintFor(window, 20);
            QElapsedTimer timer;
            timer.start();
            view.verticalScrollBar()->setValue(random.bounded(view.verticalScrollBar()->maximum()));
            paintWhen(window, [&] { return window.page().isSettled(); });
            times << msSince(timer);
        }
        reportTimes(label + (flat ? ": jump in the list" : ": jump in the tree"), times);
    }
}

void writeFromOutside(MainWindow& window, keyspace::KeyView& view, Client& client, const QString& label)
{
    view.verticalScrollBar()->setValue(0);
    QList<double> times;
    for (int round = 99; round > 49; --round) {
        const QByteArray key = 'a' + QByteArray::number(round);
        paintFor(window, 100);
        QElapsedTimer timer;
        timer.start();
        client.call("SET", key, "value");
        paintWhen(window, [&] { return view.details().of(key) != nullptr; });
        times << msSince(timer);
        client.call("DEL", key);
    }
    reportTimes(label + ": outside write", times);
}

/// Gives the time until all are reachable.
double listAll(BenchServer& server, const QString& label, int count, int runs)
{
    QList<double> firstRows;
    QList<double> allRows;
    QList<double> bare;
    for (int run = 1; run <= runs; ++run) {
        bare << timeBareScan(server.client);
        MainWindow window(optionsFor("races", {"--url", server.url}), nullptr);
        window.show();
        paintWhen(window, [&] { return window.server().state() == OpenServer::State::Online && window.isSettled(); });
        forgetTurns();
        if (run == runs)
            server.forgetSlowCommands();
        QElapsedTimer timer;
        timer.start();
        asATurn([&] { window.serverView().open("keys"); });
        auto& view = *window.page().findChild<keyspace::KeyView*>();
        const auto& listing = *window.page().findChild<keyspace::KeyListing*>();
        paintWhen(window, [&] { return !view.rowsInSight().empty(); });
        firstRows << msSince(timer);
        paintWhen(window, [&] { return listing.isComplete(); });
        allRows << msSince(timer);
        if (view.outline().keys().size() != count)
            refuse("the list has " + QString::number(view.outline().keys().size()) + " keys");
        if (run == runs) {
            jumpAround(window, view, label);
            writeFromOutside(window, view, server.client, label);
            reportTurns(label);
            server.reportSlowestCommand(label);
        }
    }
    report(label + ": first rows",
           QString::asprintf("median %.0f ms, worst %.0f ms", median(firstRows), worstOf(firstRows)), "100 ms",
           worstOf(firstRows) <= 100);
    reportRatio(label + ": all listed", median(allRows), median(bare), "ms", 1.5);
    return median(allRows);
}

/// The most that a process has held, once it has listed a database and then scanned it again.
double peakBytesOfBrowsing(const QByteArray& url)
{
    return megabytesOfRun({"--browse", QString::fromUtf8(url)}, "VmHWM") * 1024 * 1024;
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
        paintFor(window, 20);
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
    reportTimes(label + ": last page",
                {timeUntilShown([&] { table->findChild<QScrollBar*>("wholeScrollBar")->setValue(millionKeys); })});
    QRandomGenerator random(1);
    QList<double> jumps;
    while (jumps.size() < 50)
        jumps << timeUntilShown(
            [&] { table->findChild<QScrollBar*>("wholeScrollBar")->setValue(random.bounded(millionKeys - 100)); });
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
    {
        BenchServer server;
        writeKeys(server.client, 0, 100);
        const double withFew = peakBytesOfBrowsing(server.url);
        writeKeys(server.client, 100, millionKeys);
        const double forEach = (peakBytesOfBrowsing(server.url) - withFew) / millionKeys;
        report("A million keys: peak memory", QString::asprintf("%.0f bytes a key", forEach), "150 bytes",
               forEach <= 150);
        const double ms = listAll(server, "A million keys", millionKeys, 5);

        for (int first = millionKeys; first < 10 * millionKeys; first += millionKeys)
            writeKeys(server.client, first, first + millionKeys);
        reportRatio("Ten million keys: time, against a million",
                    listAll(server, "Ten million keys", 10 * millionKeys, 1), ms, "ms", 10);
        reportRatio("Ten million keys: memory, against a million", (peakBytesOfBrowsing(server.url) - withFew) / 1e6,
                    forEach, "MB", 10);
    }

    BenchServer server;
    Client& client = server.client;
    writeCollections(client);
    client.call("SET", "a string", "to start with");
    MainWindow window(optionsFor("keys", {"--url", server.url}), nullptr);
    window.show();
    paintWhen(window, [&] { return window.isSettled(); });
    for (const char* key : {"hash", "set", "list", "zset", "stream"})
        pageThrough(window, key);
}

} // namespace lab::benchmark
