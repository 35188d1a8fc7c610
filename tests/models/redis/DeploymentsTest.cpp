#include "app/Options.h"
#include "models/redis/protocol/Secrets.h"
#include "models/tools/connections/ConnectionTester.h"
#include "tests/support/Certificates.h"
#include "tests/support/OwnSession.h"
#include "tests/support/Resharder.h"
#include "tests/support/Suite.h"
#include "tests/support/Twemproxy.h"

namespace lab::test {

/// Servers as they are really deployed: in containers, behind proxies, with commands and rights taken away.
class DeploymentsTest : public QObject {
    Q_OBJECT

    /// A cluster of one node, which may say that it has another port than it has.
    struct LoneNode {
        explicit LoneNode(quint16 announcedPort = 0)
            : daemon(Sandbox::findProgram(),
                     {"--bind", "127.0.0.1", "--port", QString::number(port), "--dir", folder.path("."),
                      "--cluster-enabled", "yes", "--cluster-announce-ip", "127.0.0.1", "--cluster-announce-port",
                      QString::number(announcedPort)},
                     "ready to accept")
        {
            Command all("CLUSTER", "ADDSLOTS");
            for (int slot = 0; slot < slotCount; ++slot)
                all.append(slot);
            onNode(endpoint(), all);
        }

        Endpoint endpoint() const { return {.host = "127.0.0.1", .port = port}; }
        bool isReady() const { return onNode(endpoint(), Command("CLUSTER", "INFO")).toBytes().contains("state:ok"); }

        Folder folder;
        quint16 port = ClusterPlan::draw().ports.front();
        Daemon daemon;
    };

    static QString reportOn(const Endpoint& endpoint)
    {
        ConnectionTester tester;
        QString said;
        connect(tester.test(endpoint), &Job::finished, [&](const Outcome& outcome) {
            const auto* report = std::any_cast<ConnectionReport>(&outcome.value);
            said = report != nullptr ? report->summary + u' ' + report->warning : outcome.failure->message();
        });
        return QTest::qWaitFor([&] { return !said.isEmpty(); }, 30'000) ? said : "no answer";
    }

    static qint64 connectionsEverMadeTo(const Endpoint& endpoint)
    {
        const QString info = QString::fromLatin1(onNode(endpoint, Command("INFO", "stats")).toBytes());
        return QRegularExpression(R"(total_connections_received:(\d+))").match(info).captured(1).toLongLong();
    }

private slots:
    void aLoneNodeIsUsedByTheAddressThatWasGiven()
    {
        const LoneNode other;
        const LoneNode misleading(other.port);
        const LoneNode inDocker(freePort());
        QTRY_VERIFY_WITH_TIMEOUT(other.isReady() && misleading.isReady() && inDocker.isReady(), 30'000);
        onNode(other.endpoint(), Command("SET", "theirs", 1));
        for (const LoneNode* node : {&misleading, &inDocker}) {
            OwnSession session(node->endpoint());
            session.run("SET mine 1\nkeys.create key=more type=set value=x\nkeys.delete key=theirs");
            QCOMPARE(session.run("keys.list"), "{'complete':true,'keys':['mine','more']}");
            QCOMPARE(onNode(node->endpoint(), Command("DBSIZE")).toInteger(), 2);
        }
        QCOMPARE(flattened(onNode(other.endpoint(), Command("KEYS", "*"))), "theirs");
    }

    void announcedAddressesAreNamedCheckedAndMapped()
    {
        TestServer cluster(TestServer::Shape::Cluster);
        TestServer stranger(TestServer::Shape::Cluster);
        cluster.ask("MSET a 1 b 2 c 3");
        const Endpoint named = cluster.endpoint();
        const Address last = named.peers.last(); // It holds a.
        const Address announced{"127.0.0.1", freePort()};
        onNode(named.at(last), Command("CONFIG", "SET", "cluster-announce-port", announced.port));
        const auto isAnnounced = [&] {
            return flattened(onNode(named, Command("CLUSTER", "SLOTS")))
                .contains(u' ' + QString::number(announced.port) + u' ');
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAnnounced(), 30'000);

        const QString failure = OwnSession(named).failure("GET a");
        VERIFY_CONTAINS(failure, "The cluster announces its masters as");
        VERIFY_CONTAINS(failure, announced.toString());
        Endpoint mapped = named;
        mapped.addressMap = parseAddressMap(announced.toString() + " = " + last.toString());
        QCOMPARE(OwnSession(mapped).run("keys.list"), "{'complete':true,'keys':['a','b','c']}");

        const Endpoint wrong = stranger.other().masterOf("a");
        onNode(wrong, Command("ACL", "SETUSER", "default", QByteArray('>' + *named.password)));
        mapped.addressMap[announced] = {wrong.host, wrong.port};
        VERIFY_CONTAINS(OwnSession(mapped).failure("SET a 5"), "another server answers there");
        QCOMPARE(stranger.ask("DBSIZE"), "0");
    }

    void twemproxyConnectsAndSaysWhatItCannotDo()
    {
        Twemproxy proxy;
        const QString report = reportOn(proxy.endpoint());
        VERIFY_CONTAINS(report, "Connected to a Redis proxy");
        VERIFY_CONTAINS(report, "cannot: list keys (SCAN)");

        OwnSession session(proxy.endpoint(), Recording::AskIfTooLarge);
        VERIFY_CONTAINS(session.failure("keys.list"), "cannot list its keys");
        VERIFY_CONTAINS(session.failure("DBSIZE"), "unknown command");
        VERIFY_CONTAINS(session.failure("FLUSHALL"), "The proxy hung up on FLUSHALL");
        Endpoint elsewhere = proxy.endpoint();
        elsewhere.database = 1;
        VERIFY_CONTAINS(OwnSession(elsewhere).failure("PING"), "only database 0");

        session.run("tags.link post=1 tag=a tag=b tag=c tag=d\nleaderboard.set board=b member=ann score=3");
        QVERIFY(proxy.first.ask("DBSIZE") != "0" && proxy.second.ask("DBSIZE") != "0");
        QCOMPARE(session.run("tags.posts all=a all=b all=c all=d"), "{'posts':['1']}");
        const QString before = proxy.dump();
        session.run("keys.rename key=lb:b to=lb:c\nkeys.delete key=tag:a:post key=tag:b:post key=lb:c\n"
                    "keys.remove key=post:1:tag field=a");
        QCOMPARE(session.run("EXISTS tag:b:post"), "'0'");
        session.run("history.undo\nhistory.undo\nhistory.undo");
        QCOMPARE(proxy.dump(), before);
    }

    void aServerWithoutHelloIsAskedInOtherWays()
    {
        const TcpServer server("port %1\nrequirepass pw\nrename-command HELLO \"\"\nrename-command MEMORY \"\"");
        Endpoint endpoint = server.endpoint();
        VERIFY_CONTAINS(reportOn(endpoint), "it needs a password");
        endpoint.password = "pw";
        const QString report = reportOn(endpoint);
        VERIFY_CONTAINS(report, "Connected to " + TestServer().other().greeting().productName());
        VERIFY_CONTAINS(report, "Here it cannot: measure memory (MEMORY USAGE).");
        QCOMPARE(OwnSession(endpoint).run("CLIENT GETNAME"), "'keyspace-lab'");
    }

    void urlsAreReadAsApplicationsWriteThem_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("meaning");
        const auto row = [](const char* url, const char* meaning) { QTest::newRow(url) << url << meaning; };
        row("redis://secret@db", "redis://db:6379/0  secret");
        row("redis://ann:@db", "redis://db:6379/0 ann ");
        row("redis://db?password=a%26b&username=ann&db=2", "redis://db:6379/2 ann a&b");
        row("redis://db:1/3?ssl=true&socket_timeout=5", "rediss://db:1/3  ");
        row("rediss://db?ssl_cert_reqs=required", "rediss://db:6379/0  ");
        row("valkey://:pw@db", "redis://db:6379/0  pw");
        row("valkeys://db", "rediss://db:6379/0  ");
        row("db:6390,password=x=,ssl=False", "redis://db:6390/0  x=");
        row("db.example,password=a/b@c,ssl=True,abortConnect=False,defaultDatabase=4",
            "rediss://db.example:6380/4  a/b@c");
        row("a,b:7,serviceName=main", "redis+sentinel://a:26379,b:7/main/0  ");
    }

    void urlsAreReadAsApplicationsWriteThem()
    {
        QFETCH(QString, url);
        QFETCH(QString, meaning);
        const Endpoint endpoint = Endpoint::fromUrl(url);
        QCOMPARE(endpoint.url() + u' ' + endpoint.user + u' ' + endpoint.password.value_or(""), meaning);
    }

    void aRefusedUrlNamesItsCauseAndNoPassword()
    {
        const auto refusal = [](const char* url) { return failureOf([&] { Endpoint::fromUrl(url); }); };
        VERIFY_CONTAINS(refusal("redis://db?colour=red"), "the option colour is not known");
        VERIFY_CONTAINS(refusal("rediss://db?ssl_cert_reqs=none"), "always checked");
        for (const char* url : {"redis://db?password=a&hunter2", "db:1,password=a,hunter2", "redis://a?hunter2@db"})
            QVERIFY2(!refusal(url).isEmpty() && !refusal(url).contains("hunter2"), url);
    }

    void aLoginWithoutAColonNeverReachesTheAclLog()
    {
        const TcpServer server("port %1\nrequirepass hunter2");
        OwnSession session(Endpoint::fromUrl("redis://hunter2@" + server.endpoint().address()));
        QVERIFY(!session.run("ACL LOG").contains("hunter2"));
    }

    void aPasswordFromTheEnvironmentIsOnlyOffered()
    {
        const TcpServer open;
        const TcpServer locked("port %1\nrequirepass pw");
        qputenv("REDISCLI_AUTH", "pw");
        const auto unset = qScopeGuard([] { qunsetenv("REDISCLI_AUTH"); });
        for (const TcpServer* server : {&open, &locked}) {
            const Options options = parseOptions({"run", "-", "--url", server->endpoint().url().toUtf8()});
            QCOMPARE(OwnSession(*options.server.endpoint).run("PING"), "'PONG'");
        }
    }

    void linesForAShellKeepTheirPasswords_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* line :
             {"valkey-cli -a hunter2 ping", "REDISCLI_AUTH=hunter2 redis-cli ping", "export REDISCLI_AUTH=hunter2",
              "docker exec r /usr/bin/redis-cli --pass hunter2", "redis-cli -u valkey://hunter2@db",
              "redis-cli AUTH hunter2", "redis-server --requirepass hunter2", "redis://db?password=hunter2",
              "db:6380,ssl=True,password=hunter2", "localhost,password=hunter2", "127.0.0.1:6379> AUTH hunter2"})
            QTest::newRow(line) << QByteArray(line);
    }

    void linesForAShellKeepTheirPasswords()
    {
        QFETCH(QByteArray, line);
        QVERIFY(mayHoldSecret(line));
        QVERIFY(!withoutSecrets(Command(line.split(' '))).toLine().contains("hunter2"));
        QVERIFY(!mayHoldSecret("redis-cli -p 6380 GET a") && !mayHoldSecret("SET note password=x"));
    }

    void aSentinelMayHaveItsOwnLoginAndNoSubscriptions()
    {
        const TcpServer master("port %1\nrequirepass pw");
        const TcpServer sentinel(
            "port %1\nuser default on >watch ~* &* +@all\nuser quiet on >hush ~* +@all -subscribe\n"
            "sentinel monitor main 127.0.0.1 "
                + QString::number(master.endpoint().port) + " 1\nsentinel auth-pass main pw\n",
            {"--sentinel"});
        Endpoint admin = sentinel.endpoint();
        admin.password = "watch";
        const QString url = "redis+sentinel://:pw@" + admin.address() + "/main";
        VERIFY_CONTAINS(OwnSession(Endpoint::fromUrl(url)).failure("PING"), "a password of their own");
        for (const char* login : {"?sentinel_password=watch", "?sentinel_username=quiet&sentinel_password=hush"}) {
            OwnSession session(Endpoint::fromUrl(url + login));
            session.run("SET a 1");
            const qint64 before = connectionsEverMadeTo(admin);
            session.run("GET a\nGET a\nGET a");
            QCOMPARE(connectionsEverMadeTo(admin), before + 1); // The one that asks.
        }

        const TcpServer stranger("port %1\nrequirepass pw");
        Endpoint misled = Endpoint::fromUrl(url + "?sentinel_password=watch");
        misled.addressMap = parseAddressMap(master.endpoint().address() + u'=' + stranger.endpoint().address());
        QTRY_VERIFY_WITH_TIMEOUT(OwnSession(misled).failure("PING").contains("another server answers there"), 30'000);
    }

    void aCertificateMayBearAnotherNameThanTheAddress()
    {
        const Certificates files;
        files.sign("server", "DNS:cache.example");
        const TcpServer server(files.configuration("server", false));
        Endpoint endpoint = server.endpoint();
        endpoint.tls = {.authority = files.path("ca.crt")};
        VERIFY_CONTAINS(OwnSession(endpoint).failure("PING"), "--sni");
        endpoint.tls->serverName = "other.example";
        VERIFY_CONTAINS(OwnSession(endpoint).failure("PING"), "for another host name");
        endpoint.tls->serverName = "cache.example";
        QCOMPARE(OwnSession(endpoint).run("PING"), "'PONG'");
    }

    void anUnusedConnectionCloses()
    {
        TestServer server;
        Worker worker(server.endpoint().usedFor("trial"), Client::Access::ReadOnly, std::chrono::milliseconds(50));
        for (int round = 0; round < 2; ++round) {
            QByteArray name;
            connect(worker.submit(
                        [](Client& client, const Progress&) { return client.call("CLIENT", "GETNAME").toBytes(); }),
                    &Job::finished, this,
                    [&](const Outcome& outcome) { name = std::any_cast<QByteArray>(outcome.value); });
            QTRY_COMPARE(name, "keyspace-lab:trial");
            QTRY_VERIFY(!server.ask("CLIENT LIST").contains("keyspace-lab:trial"));
        }
    }
};

LAB_SUITE(DeploymentsTest)

} // namespace lab::test

#include "DeploymentsTest.moc"
