#include "models/actions/Script.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/patterns/sessions/Actions.h"
#include "models/redis/client/Collections.h"
#include "models/redis/protocol/Resp.h"
#include "tests/support/Proxy.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"
#include "tests/support/TestWindow.h"
#include "widgets/page/OfflineMessages.h"

#include <QLineEdit>

namespace lab::test {

class LinkFaultsTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const Reply& reply)
    {
        const std::array marks{'_', ':', '$', '+', '-', '*'};
        if (reply.isNil())
            return "$-1\r\n";
        QByteArray bytes(1, marks[static_cast<size_t>(reply.type())]);
        if (reply.type() == Reply::Type::String)
            bytes += QByteArray::number(reply.toBytes().size()) + "\r\n";
        bytes +=
            (reply.type() == Reply::Type::Array ? QByteArray::number(std::ssize(reply.elements())) : reply.toBytes())
            + "\r\n";
        for (const Reply& element : reply.elements())
            bytes += encoded(element);
        return bytes;
    }

    /// The reply, or a part of it, as another that is well formed.
    static Reply distorted(const Reply& reply, QRandomGenerator& random)
    {
        Replies elements = reply.elements();
        if (!elements.empty() && random.bounded(3) > 0) {
            const int index = random.bounded(static_cast<int>(elements.size()));
            const int change = random.bounded(3);
            if (change == 0)
                elements[index] = distorted(elements[index], random);
            else if (change == 1)
                elements.erase(elements.begin() + index);
            else
                elements.insert(elements.end(), 7, Reply(elements[index]));
            return Reply::array(elements);
        }
        const Replies others{Reply(),
                             Reply::integer(-7),
                             Reply::integer(std::numeric_limits<int>::max()),
                             Reply::string(""),
                             Reply::string("nan"),
                             Reply(Reply::Type::Error, "ERR no"),
                             Reply::array({}),
                             Reply::array({reply, reply, reply})};
        return others[random.bounded(static_cast<int>(others.size()))];
    }

private slots:
    void aWriteHappensAtMostOnceWhereverTheLinkIsCut_data()
    {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QByteArray>("word");
        QTest::addColumn<QByteArray>("count");
        QTest::newRow("a command") << QByteArray("counters.add name=n") << QByteArray("INCR")
                                   << QByteArray("GET counter:n");
        QTest::newRow("a batch") << QByteArray("tags.link post=p tag=#") << QByteArray("EVALSHA")
                                 << QByteArray("SCARD post:p:tag");
        QTest::newRow("a typed command") << QByteArray("RPUSH l x") << QByteArray("RPUSH") << QByteArray("LLEN l");
    }

    void aWriteHappensAtMostOnceWhereverTheLinkIsCut()
    {
        QFETCH(QByteArray, step);
        QFETCH(QByteArray, word);
        QFETCH(QByteArray, count);
        TestServer server;
        Proxy proxy(server.endpoint());
        Client client(proxy.endpoint());
        int number = 1000;
        const auto attempt = [&] {
            Context context{client};
            return failureOf([&] {
                runStep(*parseStep(QByteArray(step).replace('#', QByteArray::number(++number))), context,
                        server.workspace(), Recording::GoAheadIfTooLarge);
            });
        };
        QCOMPARE(attempt(), "");

        for (const bool inRequest : {true, false}) {
            qsizetype kept = 0;
            for (std::atomic_bool wasWhole = false; !wasWhole; ++kept) {
                const auto cut = [&, kept](Proxy::Passage& passage) {
                    wasWhole = kept >= passage.bytes.size();
                    passage.bytes.truncate(kept);
                    passage.endsLink = true;
                };
                if (inRequest)
                    proxy.setTamper([&](Proxy::Passage& passage) {
                        passage.isRequest&& passage.bytes.contains(word) ? cut(passage) : void();
                    });
                else
                    proxy.onReplyTo(word, cut);
                const int before = server.ask(count).toInt();
                server.ask("CONFIG RESETSTAT");
                const QString failure = attempt();
                proxy.setTamper({});
                // Once this has gone the whole way, the server has read all that was let through.
                QTRY_COMPARE(failureOf([&] { client.call("PING"); }), "");
                const int writes = server.ask(count).toInt() - before;
                QVERIFY(!server.ask("INFO commandstats")
                             .contains(QRegularExpression("cmdstat_" + word.toLower() + "[a-z]*:calls=[2-9]")));
                QVERIFY2(writes == 1 || (writes == 0 && inRequest), qPrintable(failure));
                QVERIFY2(failure.contains("outcome of the command is unknown") || (failure.isEmpty() && writes == 1),
                         qPrintable(failure));
            }
            QVERIFY(kept > 4);
        }
    }

    void theWindowSaysThatAnOutcomeIsUnknownAndThenShowsIt()
    {
        TestServer server;
        server.ask("ZADD lb:b 1 ann 2 bob");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane leaderboard --url " + proxy.url());
        proxy.onReplyTo("ZREM", [](Proxy::Passage& passage) { passage = {.endsLink = true}; });
        click(app.view("Ranking"), itemShowing(app.view("Ranking"), "ann", 1));
        app.key(Qt::Key_Delete);
        VERIFY_CONTAINS(app.notice("toast"), "outcome of the command is unknown");
        QTRY_COMPARE(app.figure("members") + app.notice("banner"), "1");
    }

    void anActionThatIsCutOffBetweenItsWritesSaysSo()
    {
        TestServer server;
        server.ask("EVAL \"for n=1,250 do redis.call('HSET','login:',n,'u') redis.call('ZADD','recent:',n,n) end\" 0");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane races --url " + proxy.url());
        const auto stopCutting = qScopeGuard([&] { proxy.setTamper({}); });
        proxy.setTamper([batches = 0](Proxy::Passage& passage) mutable {
            if (passage.isRequest && !passage.bytes.contains("EVAL") && passage.bytes.contains("WITHSCORES")
                && ++batches > 1)
                passage = {.endsLink = true};
        });
        QString said;
        connect(&app.window().server(), &OpenServer::refused, &app.window(),
                [&](const Failure& failure) { said = refusalText(app.window().server(), failure); });
        app.window().server().perform(lab::invoke(sessions::Clean{1}), Origin::Gesture);
        QTRY_VERIFY(!said.isEmpty());
        QCOMPARE(server.ask("ZCARD recent:"), "150");
        VERIFY_CONTAINS(said, "It stopped part-way.");
    }

    void aBadReplyIsNamedAndThePaneRecovers_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("*4\r\n$3\r\nan") << "was lost";
        QTest::newRow("malformed") << QByteArray("<html>\r\n") << "cannot be read";
        QTest::newRow("a bad length") << QByteArray("$abc\r\n") << "cannot be read";
        QTest::newRow("too many elements") << QByteArray("*2000000000\r\n") << "larger than";
        QTest::newRow("too many bytes") << QByteArray("*1\r\n$99999999999\r\nabc") << "larger than";
        QTest::newRow("too deep") << QByteArray("*1\r\n").repeated(100'000) << "cannot be read";
    }

    void aBadReplyIsNamedAndThePaneRecovers()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, cause);
        TestServer server;
        server.ask("SETBIT u:sign:1:202101 0 1");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane checkin --show user=1 --show month=2021-01 --url " + proxy.url());
        proxy.setTamper([&, asking = QSet<int>()](Proxy::Passage& passage) mutable {
            if (passage.isRequest && passage.bytes.contains("u:sign:1:2021"))
                asking << passage.link;
            else if (!passage.isRequest && asking.remove(passage.link))
                passage = {.bytes = reply, .endsLink = cause == "was lost"};
        });
        server.ask("SETBIT u:sign:1:202101 1 1");
        QTRY_VERIFY2((app.obstacle() + app.notice("banner")).contains(cause),
                     qPrintable(app.obstacle() + app.notice("banner")));
        proxy.setTamper({});
        QTRY_COMPARE_WITH_TIMEOUT(app.obstacle() + app.notice("banner"), "", 20'000);
        QTRY_COMPARE_WITH_TIMEOUT(app.figure("count"), "2", 20'000);
    }

    void aReplyTooManyIsNotTakenForTheNext()
    {
        TestServer server;
        Proxy proxy(server.endpoint());
        Client client(proxy.endpoint());
        proxy.onReplyTo("first", [](Proxy::Passage& passage) { passage.bytes += "+stray\r\n"; });
        QCOMPARE(client.call("ECHO", "first").toBytes(), "first");
        QCOMPARE(client.call("ECHO", "second").toBytes(), "second");
    }

    void aSlowReplyHoldsUpNeitherTypingNorClosing()
    {
        TestServer server;
        server.ask("ZADD lb:b 1 ann 2 bob");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane leaderboard --url " + proxy.url());
        // It would take hours, and the link is never silent for long.
        proxy.onReplyTo("ZREM", [](Proxy::Passage& passage) {
            passage = {.bytes = '+' + QByteArray(1'000'000, 'x'), .perByte = std::chrono::milliseconds(20)};
        });
        click(app.view("Ranking"), itemShowing(app.view("Ranking"), "ann", 1));
        QTest::keyClick(&app.view("Ranking"), Qt::Key_Delete);
        QTRY_VERIFY(app.notice("toast").contains("is waiting for the server"));
        QTest::keyClicks(&app.find<QLineEdit>("find"), "bob");
        QCOMPARE(app.find<QLineEdit>("find").text(), "bob");
        QVERIFY(!app.window().server().isIdle());
    }

    void aPaneWithKnownKeysReadsWithoutWaitingForTheWatcher()
    {
        TestServer server;
        server.run("sessions.touch token=t user=u");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane races --url " + proxy.url());
        QTRY_COMPARE(app.window().server().state(), OpenServer::State::Online);
        proxy.onReplyTo("TRACKING", [](Proxy::Passage& passage) { passage.perByte = std::chrono::hours(1); });
        app.window().serverView().open("sessions");
        QTRY_VERIFY(app.window().page().hasData());
        QVERIFY(!app.window().page().isSettled());
    }

    void noPaneIsThrownByRepliesOfTheWrongShape()
    {
        TestServer server;
        server.run("demo.load");
        const QString before = server.ask("ZCARD lb:arcade");
        Proxy proxy(server.endpoint());
        TestWindow app("--pane keys --read-only --url " + proxy.url());
        std::atomic_int lies = 0;
        QRandomGenerator random(static_cast<quint32>(1 + qEnvironmentVariableIntValue("LAB_FIRST_SEED")));
        std::map<int, ReplyParser> parsers;
        QSet<int> spared;
        const auto stopLying = qScopeGuard([&] { proxy.setTamper({}); });
        proxy.setTamper([&](Proxy::Passage& passage) {
            if (passage.isRequest) {
                passage.bytes.contains("HELLO") || passage.bytes.contains("TRACKING")
                    ? void(spared << passage.link)
                    : void(spared.remove(passage.link));
                return;
            }
            parsers[passage.link].feed(std::exchange(passage.bytes, {}));
            while (const std::optional<Reply> reply = parsers[passage.link].next()) {
                const bool isLie = !spared.contains(passage.link) && random.bounded(5) == 0;
                lies += isLie ? 1 : 0;
                passage.bytes += encoded(isLie ? distorted(*reply, random) : *reply);
            }
        });
        for (const QByteArray& pane : paneNames()) {
            app.window().serverView().open(pane);
            const int enough = lies + 30;
            for (int round = 0; (round < 8 || lies < enough) && round < 100 && pane != racesPane && pane != consolePane;
                 ++round) {
                emit app.window().server().changed(Changes::all());
                std::ignore = QTest::qWaitFor([&] { return app.window().server().isIdle(); }, 300);
                app.window().grab();
            }
        }
        QVERIFY(lies > 100);

        proxy.setTamper({});
        app.window().serverView().open("leaderboard");
        app.window().page().select("board", "arcade");
        QTRY_COMPARE_WITH_TIMEOUT(app.obstacle(), "", 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(app.figure("members"), before, 30'000);
    }
};

LAB_SUITE(LinkFaultsTest)

} // namespace lab::test

#include "LinkFaultsTest.moc"
