#include "models/actions/Script.h"
#include "models/patternkit/checks/Problem.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/client/Collections.h"
#include "tests/support/Applications.h"
#include "tests/support/Folder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QJsonArray>

namespace lab::test {

/// Discovery and the doctor in a script that was started with --url.
class OwnServerDoctorTest : public QObject {
    Q_OBJECT

    struct OwnServer : TestServer {
        OwnServer() : TestServer(Shape::Single) {}

        /// Runs an action in a workspace that does not take the server for a sandbox.
        QJsonObject act(const QByteArray& line)
        {
            Context context{client()};
            Scope scope{context, own};
            const auto invocation = std::get<Invocation>(*parseStep(line));
            return perform(invocation, scope, Recording::GoAheadIfTooLarge).toJson(invocation);
        }
        qint64 counter(const QByteArray& section, const QByteArray& name)
        {
            const QByteArray info = other().call("INFO", section).toBytes();
            return info.mid(info.indexOf('\n' + name + ':') + name.size() + 2).split('\r').first().toLongLong();
        }

        Workspace own{defaultSettings()};
    };

    /// The fields of each object, with commas between the objects.
    static QString listed(const QJsonValue& objects, const QStringList& fields)
    {
        QStringList all;
        for (const auto& object : objects.toArray()) {
            QStringList values;
            for (const QString& field : fields)
                values << object.toObject().value(field).toVariant().toString();
            all << values.join(u' ');
        }
        return all.join(", ");
    }

    static QString kinds(const QJsonObject& result) { return listed(result["problems"], {"pattern", "kind"}); }

    static void writeLimiterWithBans(OwnServer& server, const QByteArray& prefix)
    {
        for (int client = 1; client <= 30; ++client)
            server.other().call("SET", prefix + "192.0.2." + QByteArray::number(client), 1 + client % 7, "EX", 3000);
        server.other().call("MSET", prefix + "203.0.113.8", 11, prefix + "203.0.113.9", 11);
    }

private slots:
    void foreignDataUnderTheTextbooksNamesIsLeftAlone()
    {
        OwnServer server;
        server.run("ZADD limit:BTC 64000 o1\nSET lock:account:42 fraud\nSET code:US \"United States\"\n"
                   "SET u:sign:7:202102 \"some text\"");
        const QString before = server.dump();
        const QJsonObject result = server.act("doctor.repair");
        QCOMPARE(kinds(result), "");
        QCOMPARE(result["repaired"].toInt(), 0);
        const QString skipped = listed(result["skipped"], {"pattern", "keys"});
        for (const char* each : {"limiter 1", "locks 1", "codes 1", "checkin 1", "tags 0"})
            VERIFY_CONTAINS(skipped, each);

        // A pattern that is named or laid out is checked, and still nothing is lost without a choice.
        QCOMPARE(kinds(server.act("doctor.repair pattern=locks")), "locks no-expiry");
        server.act("layout.set name=checkin.firstBit value=0");
        QCOMPARE(kinds(server.act("doctor.repair")), "checkin stray-bit");
        server.act("layout.reset");
        QCOMPARE(kinds(server.act("doctor.repair kind=stray-bit choice=1")), "");
        QCOMPARE(server.dump(), before);
    }

    void onlyTheTemplatesThatWereFoundAreChecked()
    {
        OwnServer server;
        writeLimiterWithBans(server, "rate-limiter:");
        server.ask("ZADD limit:BTC 64000 o1");
        const QString bans = "rate-limiter:203.0.113.8, rate-limiter:203.0.113.9";
        QCOMPARE(listed(server.act("doctor.check")["problems"], {"key"}), bans);
        server.act("layout.set name=limiter.window value=3600");
        QCOMPARE(listed(server.act("doctor.check")["problems"], {"key"}), bans);
        const QJsonObject left = server.act("doctor.repair pattern=limiter kind=no-expiry choice=1");
        QCOMPARE(left["repaired"].toInt(), 2);
        QCOMPARE(listed(left["skipped"], {"pattern", "keys"}), "limiter 1");
        QCOMPARE(server.ask("TTL limit:BTC"), "-1");
        QCOMPARE(server.act("doctor.repair key=limit:BTC kind=no-expiry choice=1")["repaired"].toInt(), 1);
    }

    void groupsWhoseLifetimesDisagreeAreNotOneFinding_data()
    {
        QTest::addColumn<int>("days");
        QTest::addColumn<int>("ttl");
        QTest::newRow("logs that expire") << 30 << 30 * 86'400;
        QTest::newRow("logs that stay") << 30 << 0;
        QTest::newRow("logs of a day") << 1 << 86'400;
    }

    void groupsWhoseLifetimesDisagreeAreNotOneFinding()
    {
        QFETCH(int, days);
        QFETCH(int, ttl);
        OwnServer server;
        Fixture f;
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        for (int id = 1; id <= 60; ++id) {
            for (qint64 request = 1; request <= 10; ++request) {
                const qint64 time = now - request * days * 8'600'000;
                f.write("", ttl, "ZADD", "api:requests:" + QByteArray::number(id), time, time);
            }
            f.write("", 50, "SET", "quota:limit:" + QByteArray::number(id), 1 + id % 9);
        }
        f.loadInto(server.other());
        const QJsonArray found = server.act("keys.discover apply=yes")["found"].toArray();
        QVERIFY(!found.isEmpty());
        for (const auto& finding : found)
            QCOMPARE(finding.toObject()["keys"].toInt(), 60);
        if (days > 1)
            QCOMPARE(server.own.settings().value("limiter.fixed"), "quota:limit:<client>");
        const qint64 writes = server.counter("persistence", "rdb_changes_since_last_save");
        QCOMPARE(server.act("doctor.repair")["repaired"].toInt(), 0);
        QCOMPARE(server.counter("persistence", "rdb_changes_since_last_save"), writes);
    }

    void aPermanentBanStaysUntilTheUserChooses()
    {
        OwnServer server;
        writeLimiterWithBans(server, "rlflx:");
        server.act("keys.discover apply=yes");
        const QJsonObject left = server.act("doctor.repair");
        QCOMPARE(listed(left["problems"], {"kind", "needsChoice"}), "no-expiry true, no-expiry true");
        QCOMPARE(listed(left["problems"][0]["settings"], {"name", "value", "source"}), "limiter.window 3600 discovery");
        VERIFY_CONTAINS(left["problems"][0]["repairs"][0]["warning"].toString(), "may be meant");

        // An exported guess is still a guess.
        const Folder folder;
        server.act("layout.export file=" + folder.word("team.json"));
        server.act("layout.import file=" + folder.word("team.json"));
        for (const char* line :
             {"doctor.repair kind=no-expiry choice=1", "doctor.repair key=rlflx:203.0.113.9 choice=1"})
            VERIFY_CONTAINS(failureOf([&] { server.act(line); }), "layout.set name=limiter.window value=3600");
        QCOMPARE(server.ask("TTL rlflx:203.0.113.9"), "-1");

        server.act("layout.set name=limiter.window value=3600");
        QCOMPARE(server.act("doctor.repair")["repaired"].toInt(), 0);
        QCOMPARE(server.act("doctor.repair kind=no-expiry choice=1")["repaired"].toInt(), 2);
        QVERIFY(server.ask("TTL rlflx:203.0.113.9").toInt() > 3000);
    }

    void aBareRepairOfAnyPatternOnlyAdds()
    {
        OwnServer server;
        server.run("demo.load");
        for (const Pattern& pattern : patterns()) {
            for (const doctor::ProblemKind& problemKind : pattern.checks.problemKinds) {
                if (problemKind.plant != nullptr)
                    server.run("doctor.break pattern=" + pattern.name + " kind=" + problemKind.kind);
            }
        }
        server.client().gate().takeTrace();
        QByteArrayList written;
        const auto hold = server.client().gate().holding([&](const Step& step) {
            if (step.firstWrite != nullptr)
                written << step.firstWrite->name();
        });
        for (const Pattern& pattern : patterns())
            server.act("doctor.repair pattern=" + pattern.name);
        QCOMPARE(written.join(' '), "ZADD SADD SADD");
    }

    void aCommandLosesSomethingUnlessItIsKnownNotTo()
    {
        using doctor::Effect;
        const auto effectOf = [](const QByteArray& line) { return doctor::effectOf(Command(line.split(' '))); };
        QCOMPARE(effectOf("zadd k nx 1 a"), Effect::Adds);
        QCOMPARE(effectOf("PEXPIREAT k 5"), Effect::Expires);
        for (const char* line : {"ZADD k 1 a", "HSET k a b", "SET k v", "RENAME a b", "EVAL x 0", "JSON.DEL k"})
            QCOMPARE(effectOf(line), Effect::Deletes);
    }

    void hugeNamesAreCountedAndNeverSentBack()
    {
        OwnServer server;
        for (char last = '0'; last <= '9'; ++last)
            server.other().call("SET", "lock:" + QByteArray("a-1.").repeated(2'500'000) + last, 1);
        const qint64 received = server.counter("stats", "total_net_input_bytes");
        QCOMPARE(listed(server.act("keys.discover")["other"], {"shape", "keys"}), "<over 4096 bytes> 10");
        const QJsonObject checked = server.act("doctor.check pattern=locks");
        QCOMPARE(kinds(checked), "");
        QCOMPARE(checked["longNames"].toInt(), 10);
        QVERIFY(server.counter("stats", "total_net_input_bytes") - received < 10'000);
    }

    void lookingTouchesFewKeysAndWritesNothing_data()
    {
        QTest::addColumn<bool>("areAlike");
        QTest::addColumn<int>("most");
        QTest::newRow("one shape") << true << 40;
        QTest::newRow("names with nothing in common") << false << 300;
    }

    void lookingTouchesFewKeysAndWritesNothing()
    {
        QFETCH(bool, areAlike);
        QFETCH(int, most);
        OwnServer server;
        server.ask("CONFIG SET maxmemory-policy allkeys-lru");
        server.ask("SET model 123456");
        const QByteArray value = server.other().call("DUMP", "model").toBytes();
        server.ask("DEL model");
        Fixture f;
        Commands idleTimes;
        const auto word = [&] { return f.randomText(7, "abcdefghijklmnopqrstuvwxyz"); };
        for (int id = 0; id < 3000; ++id) {
            const QByteArray key = areAlike ? "code:" + QByteArray::number(id) : word() + ':' + word();
            f.commands.emplace_back("RESTORE", key, 500'000, value, "IDLETIME", 5000);
            idleTimes.emplace_back("OBJECT", "IDLETIME", key);
        }
        for (int day = 10; day < 20; ++day)
            f.commands.emplace_back("PFADD", "uv:202103" + QByteArray::number(day), "a", "b");
        f.loadInto(server.other());
        const qint64 writes = server.counter("persistence", "rdb_changes_since_last_save");

        VERIFY_CONTAINS(listed(server.act("keys.discover")["found"], {"pattern"}), "visitors");
        server.act("doctor.check");
        server.act("doctor.check pattern=codes");
        const Replies idle = tryInRounds(server.other(), idleTimes);
        const auto touched =
            std::count_if(idle.begin(), idle.end(), [](const Reply& each) { return each.toInteger() < 5000; });
        QVERIFY2(touched <= most, QByteArray::number(qint64{touched}));
        QCOMPARE(server.counter("persistence", "rdb_changes_since_last_save"), writes);
    }
};

LAB_SUITE(OwnServerDoctorTest)

} // namespace lab::test

#include "OwnServerDoctorTest.moc"
