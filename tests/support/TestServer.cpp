#include "tests/support/TestServer.h"

#include "models/actions/Experiments.h"
#include "models/actions/Script.h"
#include "models/base/Bytes.h"
#include "models/base/SplitWords.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/client/Collections.h"
#include "tests/support/Daemon.h"
#include "tests/support/Resharder.h"
#include "tests/support/SqliteFile.h"
#include "tests/support/Suite.h"

#include <QCoreApplication>
#include <QFile>

namespace lab::test {
namespace {

/// One for all tests of a class, as a cluster takes two seconds to start.
std::shared_ptr<Sandbox> sharedCluster()
{
    static std::weak_ptr<Sandbox> known;
    std::shared_ptr<Sandbox> cluster = known.lock();
    if (!cluster) {
        known = cluster = Sandbox::cluster();
        QObject::connect(qApp, &QObject::destroyed, [cluster] {}); // keeps it for so long
    }
    return cluster;
}

QString valueOf(Client& client, const QByteArray& key, KeyType type)
{
    if (type == KeyType::Set)
        return flattened(Reply::strings(readSet(client, key)));
    if (type == KeyType::Hash) {
        QStringList fields;
        const QByteArrayList pairs = client.call("HGETALL", key).toList();
        for (qsizetype index = 0; index < pairs.size(); index += 2)
            fields << toQuoted(pairs[index]) + u'=' + toQuoted(pairs[index + 1]);
        fields.sort();
        return fields.join(u' ');
    }
    if (type == KeyType::SortedSet)
        return flattened(client.call("ZRANGE", key, 0, -1, "WITHSCORES"));
    if (type == KeyType::List)
        return flattened(client.call("LRANGE", key, 0, -1));
    if (type == KeyType::Stream)
        return flattened(client.call("XRANGE", key, "-", "+"));
    QByteArray bytes = client.call("GET", key).toBytes();
    return toText(bytes.startsWith("HYLL") ? bytes.remove(8, 8) : bytes); // PFCOUNT keeps its last answer there
}

} // namespace

QString flattened(const Reply& reply)
{
    if (reply.type() != Reply::Type::Array)
        return reply.isNil() ? "nil" : toText(reply.toBytes());
    QStringList words;
    for (const Reply& element : reply.elements())
        words << flattened(element);
    return words.join(u' ');
}

TestServer::TestServer()
    : m_sandbox(Resharder::isWanted() ? sharedCluster() : std::make_shared<Sandbox>(SandboxFolder::throwaway())),
      m_workspace(defaultSettings())
{
    m_sandbox->startAndWait();
    m_workspace.useSandbox(*m_sandbox);
    if (isCluster()) {
        m_other.call("FLUSHALL");
        QFile::remove(m_workspace.databasePath());
        m_resharder = std::make_unique<Resharder>(endpoint());
    }
}

TestServer::TestServer(Shape shape)
    : m_sandbox(shape == Shape::Cluster ? Sandbox::cluster() : std::make_unique<Sandbox>(SandboxFolder::throwaway())),
      m_workspace(defaultSettings())
{
    m_sandbox->startAndWait();
    m_workspace.useSandbox(*m_sandbox);
}

TestServer::~TestServer() = default;

QString TestServer::url() const
{
    return isCluster() ? "redis://:" + QString::fromLatin1(*endpoint().password) + u'@' + endpoint().address()
                       : "unix://" + endpoint().socketPath;
}

Endpoint TestServer::listenOnTcp()
{
    const quint16 port = freePort();
    m_other.call("CONFIG", "SET", "bind", "127.0.0.1");
    m_other.call("CONFIG", "SET", "port", port);
    return {.host = "127.0.0.1", .port = port};
}

Endpoint TestServer::userWith(const QByteArray& rules)
{
    for (const Endpoint& master : m_other.masters())
        onNode(master, Command("ACL", "SETUSER", "guest", "reset", "on", ">secret", "~*", "&*", rules.split(' ')));
    Endpoint guest = endpoint();
    guest.user = "guest";
    guest.password = "secret";
    return guest;
}

QString TestServer::ask(const QByteArray& line)
{
    const Command command(splitWords(line));
    const QByteArray name = command.name();
    // These ask one master after another, and would miss a key that moves meanwhile, or count it twice.
    const auto held = name == "KEYS" || name == "DBSIZE" ? holdKeys() : std::unique_lock<std::mutex>();
    const Reply reply = m_other.call(command);
    return flattened(name == "KEYS" || name == "SMEMBERS" ? Reply::strings(sortedUnique(reply.toList())) : reply);
}

std::unique_lock<std::mutex> TestServer::holdKeys()
{
    return m_resharder ? m_resharder->holdKeys() : std::unique_lock<std::mutex>();
}

QString TestServer::dump()
{
    const auto held = holdKeys();
    // Redis 6.2 cannot tell an absolute expiry, and MIGRATE shifts it by the time that the move takes. There only its
    // presence counts.
    const bool absolute = m_other.greeting().version.majorVersion() >= 7 && !m_resharder;
    QStringList lines;
    for (const QByteArray& key : scanKeys(m_other, "*").keys) {
        const QByteArray type = m_other.call("TYPE", key).toBytes();
        const qint64 expiry = absolute ? m_other.call("PEXPIRETIME", key).toInteger()
                                       : std::min<qint64>(0, m_other.call("PTTL", key).toInteger());
        lines << QStringList{toText(key), toText(type), QString::number(expiry),
                             valueOf(m_other, key, keyTypeNamed(type))}
                     .join(" | ");
    }
    return lines.join(u'\n');
}

QJsonValue TestServer::runLine(const QByteArray& line)
{
    const auto keepTrace = qScopeGuard([this] { m_lastTrace = m_client.gate().takeTrace(); });
    const std::optional<ScriptStep> step = parseStep(line);
    if (!step)
        return {};
    if (const auto* command = std::get_if<Command>(&*step))
        return toJson(runTyped(m_client, *command));
    Context context{m_client};
    Scope scope{context, m_workspace};
    const auto& invocation = std::get<Invocation>(*step);
    return perform(invocation, scope, Recording::GoAheadIfTooLarge).toJson(invocation);
}

QString TestServer::run(const QByteArray& lines)
{
    QJsonValue last;
    for (const QByteArray& line : lines.trimmed().split('\n'))
        last = runLine(line);
    return QString::fromUtf8(toCompactJson(last)).replace(u'"', u'\'');
}

QJsonObject TestServer::result(const QByteArray& line)
{
    return runLine(line).toObject();
}

QString TestServer::refusal(const QByteArray& line)
{
    const QString before = dump();
    const QString message = failureOf([&] { runLine(line); });
    return dump() == before ? message : "(the data changed)";
}

void TestServer::inParallel(int clients, const std::function<void(Scope& scope, int index)>& play)
{
    Context context{m_client};
    runConcurrently(context, clients, [&](Context& own, int index) {
        Scope scope{own, m_workspace};
        play(scope, index);
    });
    m_client.gate().takeTrace();
}

QString TestServer::sql(const QString& statement)
{
    return SqliteFile(m_workspace.databasePath()).ask(statement);
}

QString TestServer::commands() const
{
    QStringList lines;
    for (const TraceEntry& entry : m_lastTrace.entries) {
        if (!entry.bookkeeping)
            lines << (entry.atomic || entry.slotBySlot ? "| " : "") + entry.command.toLine();
    }
    return lines.join(u'\n');
}

QByteArrayList awkwardNames()
{
    return {R"("two words")",  "a:b", "[x]*?", R"("back\\slash")", "小雨", R"("<img src=x>")",
            R"("\xff\x00\n")", "%1&", "a=b"};
}

} // namespace lab::test
