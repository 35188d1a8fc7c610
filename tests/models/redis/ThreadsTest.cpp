#include "models/redis/threads/Watcher.h"
#include "models/redis/threads/Worker.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QSignalSpy>

namespace lab::test {

/// The Worker and the Watcher.
class ThreadsTest : public QObject {
    Q_OBJECT

    static Worker::Work sending(const Command& command)
    {
        return [command](Client& client, const Progress&) { return client.callTyped(command); };
    }

private slots:
    void aWorkerAnswersInOrderAndCanBeCancelled()
    {
        TestServer server;
        Worker worker(server.endpoint(), Client::Access::ReadWrite);
        QStringList answers;
        QList<Job*> jobs;
        for (const Command& command :
             {Command("INCR", "n"), Command("BLPOP", "never", 0), Command("INCR", "n"), Command("HGET", "n", "f")}) {
            jobs << worker.submit(sending(command));
            connect(jobs.last(), &Job::finished, this, [&](const Outcome& outcome) {
                answers << (outcome.failure ? outcome.failure->message().left(9)
                                            : std::any_cast<Reply>(outcome.value).summary());
            });
        }
        QTRY_VERIFY(server.ask("INFO clients").contains("blocked_clients:1"));
        jobs[1]->cancel();
        QTRY_COMPARE(answers, (QStringList{"(integer) 1", "Stopped b", "(integer) 2", "WRONGTYPE"}));
        QVERIFY(worker.isIdle());
    }

    void aWorkerEndsInTheMiddleOfABlockingCommand()
    {
        TestServer server;
        {
            Worker worker(server.endpoint(), Client::Access::ReadWrite);
            worker.submit(sending(Command("BLPOP", "never", 0)));
            worker.submit(sending(Command("SET", "late", 1)));
            QTRY_VERIFY(server.ask("INFO clients").contains("blocked_clients:1"));
        }
        QTRY_VERIFY(server.ask("INFO clients").contains("blocked_clients:0"));
        QCOMPARE(server.ask("EXISTS late"), "0");
    }

    void theWatcherNamesChangedKeysAndFoldsBursts()
    {
        TestServer server;
        Watcher watcher(server.listenOnTcp());
        int connections = 0;
        QList<Changes> notices;
        connect(&watcher, &Watcher::watching, &watcher,
                [&](const QString&, bool polling) { connections += polling ? 100 : 1; });
        connect(&watcher, &Watcher::changed, &watcher, [&](const Changes& changes) { notices << changes; });
        watcher.watch({"login:u", "login:", "lb:"});
        QTRY_COMPARE(connections, 1);

        server.ask("SET other 1");
        server.ask("SET login:u1 1");
        QTRY_COMPARE(notices.size(), 1);
        QCOMPARE(notices[0].keys, QSet<QByteArray>{"login:u1"});

        for (int count = 0; count < 1000; ++count)
            server.ask("INCR lb:n");
        server.ask("FLUSHALL");
        QTRY_VERIFY(notices.last().everything);
        QVERIFY2(notices.size() < 250, "a thousand writes were not folded");
    }

    void theWatcherPollsWhereTrackingIsDenied()
    {
        TestServer server;
        Watcher watcher(server.userWith("+@read +@connection"));
        bool polls = false;
        int notices = 0;
        connect(&watcher, &Watcher::watching, &watcher, [&](const QString&, bool polling) { polls = polling; });
        connect(&watcher, &Watcher::pollDue, &watcher, [&] { ++notices; });
        watcher.watch({"lb:"});
        QTRY_VERIFY(polls && notices > 0);
    }
};

LAB_SUITE(ThreadsTest)

} // namespace lab::test

#include "ThreadsTest.moc"
