#include "tests/benchmarks/BenchServer.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/protocol/Resp.h"
#include "tests/benchmarks/Measuring.h"

#include <QTemporaryFile>

namespace lab::benchmark {

void BenchServer::loadDemo(const QByteArrayList& patterns)
{
    Workspace workspace(defaultSettings());
    Context context{client};
    Scope scope{context, workspace};
    for (const QByteArray& name : patterns)
        client.commit(patternNamed(name).demo(scope));
}

qint64 BenchServer::statistic(const QString& name)
{
    return QRegularExpression(name + R"(:(\d+))")
        .match(QString::fromLatin1(client.call("INFO", "stats").toBytes()))
        .captured(1)
        .toLongLong();
}

void BenchServer::forgetSlowCommands()
{
    client.pipeline({Command("CONFIG", "SET", "slowlog-log-slower-than", 100),
                     Command("CONFIG", "SET", "slowlog-max-len", 100'000), Command("SLOWLOG", "RESET")});
}

void BenchServer::reportSlowestCommand(const QString& what)
{
    Reply slowest;
    const Reply log = client.call("SLOWLOG", "GET", 100'000);
    for (const Reply& entry : log.elements())
        slowest = entry[2].toInteger() > slowest[2].toInteger() ? entry : slowest;
    client.pipeline({Command("CONFIG", "SET", "slowlog-log-slower-than", -1), Command("SLOWLOG", "RESET")});
    const double ms = static_cast<double>(slowest[2].toInteger()) / 1000;
    report(what + ": slowest command", QString::asprintf("%.1f ms, %s", ms, slowest[3][0].toBytes().constData()),
           "10 ms", ms <= 10);
}

double timeAction(Client& client, const Invocation& action)
{
    Workspace workspace(defaultSettings());
    Context context{client};
    Scope scope{context, workspace};
    QElapsedTimer timer;
    timer.start();
    perform(action, scope, Recording::GoAheadIfTooLarge);
    return msSince(timer);
}

double timePipe(Client& client, const Commands& commands)
{
    QByteArray encoded;
    for (const Command& command : commands)
        encoded += encode(command);
    QTemporaryFile file;
    if (!file.open() || file.write(encoded) != encoded.size() || !file.flush())
        refuse("cannot write " + file.fileName());

    QProcess process;
    process.setStandardInputFile(file.fileName());
    QElapsedTimer timer;
    timer.start();
    process.start("redis-cli", {"-s", client.endpoint().socketPath, "--pipe"});
    if (!process.waitForFinished(-1)
        || !process.readAll().contains("errors: 0, replies: " + QByteArray::number(std::ssize(commands))))
        refuse("redis-cli --pipe failed");
    return msSince(timer);
}

} // namespace lab::benchmark
