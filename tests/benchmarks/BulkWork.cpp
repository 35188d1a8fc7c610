#include "tests/benchmarks/BulkWork.h"

#include "models/patterns/Patterns.h"
#include "models/patterns/timeline/Actions.h"
#include "models/patterns/visitors/Actions.h"
#include "models/redis/Protocol.h"
#include "tests/benchmarks/Measuring.h"

#include <QPushButton>
#include <QTemporaryFile>

namespace lab::benchmark {
namespace {

/// On a fresh server that has run `preparation`.
double timeOnFreshServer(const Commands& preparation, const std::function<void(Client&)>& work)
{
    Sandbox sandbox(SandboxFolder::throwaway());
    sandbox.startAndWait();
    Client client(sandbox.endpoint());
    client.pipeline(preparation);
    QElapsedTimer timer;
    timer.start();
    work(client);
    return msSince(timer);
}

void againstPipe(const QString& what, const Commands& preparation, const Invocation& action, const Commands& same)
{
    QTemporaryFile file;
    QByteArray encoded;
    for (const Command& command : same)
        encoded += encode(command);
    if (!file.open() || file.write(encoded) != encoded.size() || !file.flush())
        refuse("cannot write " + file.fileName());

    const auto perform = [&](Client& client) {
        Workspace workspace(defaultSettings());
        Context context{client};
        Scope scope{context, workspace};
        lab::perform(action, scope, Recording::GoAheadIfTooLarge);
    };
    const auto pipe = [&](Client& client) {
        QProcess process;
        process.setStandardInputFile(file.fileName());
        process.start("redis-cli", {"-s", client.endpoint().socketPath, "--pipe"});
        if (!process.waitForFinished(-1)
            || !process.readAll().contains("errors: 0, replies: " + QByteArray::number(std::ssize(same))))
            refuse("redis-cli --pipe failed");
    };
    QList<double> own;
    QList<double> bare;
    for (int run = 0; run < 5; ++run) {
        own << timeOnFreshServer(preparation, perform);
        bare << timeOnFreshServer(preparation, pipe);
    }
    reportRatio(what, median(own), median(bare), "ms", 2);
}

void millionVisitors()
{
    const visitors::Simulate simulation{{2021, 1, 6}, 1'000'000};
    const visitors::Layout layout(defaultSettings());
    const Instant now = systemTime();
    Commands same;
    for (qint64 end = simulation.users; end > 0; end -= visitors::idsPerRound) {
        const Commands round = visitors::visitsOf(layout, simulation.date, end - visitors::idsPerRound, end, now);
        same.insert(same.end(), round.begin(), round.end());
    }
    againstPipe("A million visitors", {}, lab::invoke(simulation), same);
}

void fanOut()
{
    const timeline::Post post{"star", "Hello, everybody!"};
    const timeline::Layout layout(defaultSettings());
    QByteArrayList fans;
    for (int fan = 0; fan < 100'000; ++fan)
        fans << "fan" + QByteArray::number(fan);
    const QByteArray entry =
        timeline::Entry::encode(QByteArray(24, '0'), post.user, post.text, QDateTime::currentSecsSinceEpoch());
    againstPipe("A post to 100,000 followers", inChunks(Command("SADD", layout.followers.key(post.user)), fans),
                lab::invoke(post), timeline::pushes(layout, timeline::Kind::Home, fans, entry));
}

void responsiveness(const QByteArray& pane, const char* button)
{
    Options options = optionsFor(pane, {});
    options.server.keptFolder.clear();
    MainWindow window(options, nullptr);
    window.show();
    paintWhen(window, [&] { return window.pane().isSettled(); });
    idleFor(1500);

    double longest = 0;
    QElapsedTimer turn;
    turn.start();
    window.pane().findChild<QPushButton*>(button)->click();
    paintWhen(window, [&] {
        longest = std::max(longest, msSince(turn));
        turn.restart();
        return window.server().isIdle();
    });
    report("Longest pause of the window in " + QString::fromUtf8(pane), QString::asprintf("%.0f ms", longest), "100 ms",
           longest <= 100);
}

} // namespace

void bulkWork()
{
    millionVisitors();
    fanOut();
    responsiveness("visitors", "million");
    responsiveness("timeline", "celebrity");
}

} // namespace lab::benchmark
