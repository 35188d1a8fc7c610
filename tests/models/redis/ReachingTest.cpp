#include "models/redis/threads/Watcher.h"
#include "models/redis/transport/Tunnel.h"
#include "tests/support/Certificates.h"
#include "tests/support/SshHost.h"
#include "tests/support/Suite.h"
#include "tests/support/TestServer.h"

#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <future>

namespace lab::test {

class ReachingTest : public QObject {
    Q_OBJECT

    /// On another thread, so that this one can serve.
    static QString failure(const Endpoint& endpoint)
    {
        auto message =
            std::async(std::launch::async, [endpoint] { return failureOf([&] { Client(endpoint).call("PING"); }); });
        while (message.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
            QCoreApplication::processEvents();
        return message.get();
    }

    static Endpoint through(const QString& host, Endpoint endpoint)
    {
        endpoint.tunnel = std::make_shared<Tunnel>(host);
        return endpoint;
    }

private slots:
    void urlsOfEveryKindReadBackTheSame()
    {
        for (const char* url : {"rediss://db.example:6380/2", "redis+sentinel://a:26379,[::1]:26380/my%20master/3",
                                "rediss+sentinel://a:1/m/0"})
            QCOMPARE(Endpoint::fromUrl(url).url(), url);
        const Endpoint set = Endpoint::fromUrl("redis+sentinel://ann:p,%40@a,b:7/m");
        QCOMPARE(set.url(), "redis+sentinel://a:26379,b:7/m/0");
        QCOMPARE(set.password, "p,@");
        Endpoint secure = through("me@gate:2222", Endpoint::fromUrl("rediss://db"));
        secure.tls->authority = "/ca.crt";
        QCOMPARE(secure.redisCliCommand(), "ssh -t -p 2222 me@gate 'redis-cli -h db -p 6379 --tls --cacert /ca.crt'");
        for (const char* host : {"-v", "a b", "", "gate -v", "a;b"})
            VERIFY_CONTAINS(failureOf([&] { const Tunnel tunnel(host); }), "user@host:port");
    }

    void eachFailureNamesItsCauseAndANextStep()
    {
        VERIFY_CONTAINS(failure({.host = "127.0.0.1", .port = freePort()}),
                        "connection refused. Check that Redis is running");
        // This name is too long to be looked up.
        VERIFY_CONTAINS(failure({.host = QString(70, u'x') + ".invalid"}), "unknown host. Check the spelling");

        TestServer server;
        Endpoint guest = server.userWith("+@read");
        VERIFY_CONTAINS(failureOf([&] { Client(guest).call("SET", "a", 1); }), "Ask the server's administrator");
        guest.user.clear();
        VERIFY_CONTAINS(failure(guest), "it has no password; leave that out");
        Endpoint secure = server.listenOnTcp();
        secure.tls.emplace();
        VERIFY_CONTAINS(failure(secure), "speaks plain Redis, not TLS. Switch TLS off");
        server.ask("CONFIG SET maxclients 1");
        VERIFY_CONTAINS(failure({.host = secure.host, .port = secure.port}), "max number of clients");

        QTcpServer web;
        QVERIFY(web.listen(QHostAddress::LocalHost));
        connect(&web, &QTcpServer::newConnection, &web,
                [&] { web.nextPendingConnection()->write("HTTP/1.1 400 Bad Request\r\n\r\n"); });
        VERIFY_CONTAINS(failure({.host = "127.0.0.1", .port = web.serverPort()}),
                        "does not answer like a Redis server. Check");
    }

    void aHostThatTakesNoConnectionTimesOut()
    {
        QTcpServer full;
        full.setListenBacklogSize(0);
        QVERIFY(full.listen(QHostAddress::LocalHost));
        full.pauseAccepting();
        QTcpSocket first;
        first.connectToHost(QHostAddress::LocalHost, full.serverPort());
        QVERIFY(first.waitForConnected());
        VERIFY_CONTAINS(failure({.host = "127.0.0.1", .port = full.serverPort()}), "timed out. Check the address");
    }

    void tlsTrustsAPrivateCaAndChecksTheHostName()
    {
        const Certificates files;
        files.sign("good", "IP:127.0.0.1");
        files.sign("other", "DNS:other.example");
        const TcpServer good(files.configuration("good", false));
        Endpoint endpoint = good.endpoint();
        VERIFY_CONTAINS(failure(endpoint), "If it expects TLS");
        endpoint.tls.emplace();
        VERIFY_CONTAINS(failure(endpoint), "certificate is not trusted");
        endpoint.tls->authority = files.path("good.key");
        VERIFY_CONTAINS(failure(endpoint), "good.key: it holds no certificate");
        endpoint.tls->authority = files.path("ca.crt");
        Client client(endpoint);
        const QByteArray large(3'000'000, '\xff');
        client.call("SET", "k", large);
        QVERIFY(client.call("GET", "k").toBytes() == large);

        Watcher watcher(endpoint);
        int watching = 0;
        QSet<QByteArray> changed;
        connect(&watcher, &Watcher::watching, &watcher, [&] { ++watching; });
        connect(&watcher, &Watcher::changed, &watcher, [&](const Changes& changes) { changed += changes.keys; });
        watcher.watch({"k"});
        QTRY_COMPARE(watching, 1);
        client.call("DEL", "k");
        QTRY_VERIFY(changed.contains("k"));

        const TcpServer other(files.configuration("other", false));
        endpoint.port = other.endpoint().port;
        VERIFY_CONTAINS(failure(endpoint), "its certificate is for another host name (other.example)");
        endpoint.host = "other.example"; // as a cluster of that name would give one of its nodes
        QCOMPARE(failure(endpoint.at({"127.0.0.1", endpoint.port})), "");
    }

    void tlsShowsAClientCertificate()
    {
        const Certificates files;
        files.sign("server", "IP:127.0.0.1");
        files.sign("client", "DNS:client");
        const TcpServer server(files.configuration("server", true));
        Endpoint endpoint = server.endpoint();
        endpoint.tls = {files.path("ca.crt")};
        VERIFY_CONTAINS(failure(endpoint), "client certificate");
        endpoint.tls->certificate = files.path("client.crt");
        VERIFY_CONTAINS(failure(endpoint), "no private key");
        const Folder folder;
        QCOMPARE(runTool(PROGRAM_PATH,
                         {"run", folder.write("script", "PING"), "--url", "rediss://" + endpoint.address(), "--cacert",
                          files.path("ca.crt"), "--cert", files.path("client.crt"), "--key", files.path("client.key")}),
                 "PONG\n");
    }

    void aSystemProxyIsUsedOnlyOnRequest()
    {
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        QByteArray heard;
        connect(&proxy, &QTcpServer::newConnection, &proxy, [&] {
            QTcpSocket* socket = proxy.nextPendingConnection();
            socket->waitForReadyRead();
            heard = socket->readLine();
            socket->close();
        });
        const TcpServer server;
        const QList<const char*> variables{"http_proxy", "https_proxy", "all_proxy"};
        for (const char* variable : variables)
            qputenv(variable, QByteArray("http://127.0.0.1:" + QByteArray::number(proxy.serverPort())));
        qputenv("no_proxy", "nothing.invalid");
        const auto unset = qScopeGuard([&] { std::for_each(variables.begin(), variables.end(), qunsetenv); });
        Endpoint endpoint = server.endpoint();
        QCOMPARE(failure(endpoint), "");
        QCOMPARE(heard, "");
        endpoint.usesSystemProxy = true;
        VERIFY_CONTAINS(failure(endpoint), "proxy");
        VERIFY_CONTAINS(QString::fromUtf8(heard), "CONNECT " + endpoint.address());
    }

    void sshLeadsToAPortASocketTlsAndACluster()
    {
        const SshHost host;
        TestServer server;
        server.ask("SET a 1");
        QCOMPARE(Client(through("gate", server.listenOnTcp())).call("GET", "a").toBytes(), "1");
        const Folder folder;
        QCOMPARE(
            runTool(PROGRAM_PATH, {"run", folder.write("script", "GET a"), "--url", server.url(), "--ssh", "gate"}),
            "\"1\"\n");

        const Certificates files;
        files.sign("server", "IP:127.0.0.1");
        const TcpServer secure(files.configuration("server", false));
        Endpoint endpoint = through("gate", secure.endpoint());
        endpoint.tls = {files.path("ca.crt")};
        QCOMPARE(failure(endpoint), "");

        TestServer cluster(TestServer::Shape::Cluster);
        Client(through("gate", cluster.endpoint())).call("MSET", "a", 1, "b", 2, "c", 3);
        QCOMPARE(cluster.ask("MGET a b c"), "1 2 3");
    }

    void sshChecksHostKeysAndAsksTheAgent()
    {
        const SshHost host;
        const TcpServer server;
        VERIFY_CONTAINS(failure(through("stranger", server.endpoint())), "not known yet. Run \"ssh stranger\"");
        VERIFY_CONTAINS(failure(through("impostor", server.endpoint())), "not the one that ssh knows");
        VERIFY_CONTAINS(failure(through("locked", server.endpoint())), "ssh-add");
        VERIFY_CONTAINS(failure(through("gate", {.host = "127.0.0.1", .port = freePort()})),
                        "the SSH host cannot reach it (connection refused)");

        const Daemon agent("ssh-agent", {"-d", "-a", host.path("agent")}, "pid");
        qputenv("SSH_AUTH_SOCK", host.path("agent").toUtf8());
        const auto unset = qScopeGuard([] { qunsetenv("SSH_AUTH_SOCK"); });
        runTool("ssh-add", {host.path("user")});
        QCOMPARE(failure(through("locked", server.endpoint())), "");
    }
};

LAB_SUITE(ReachingTest)

} // namespace lab::test

#include "ReachingTest.moc"
