#pragma once

#include "models/actions/Action.h"
#include "models/actions/Workspace.h"
#include "models/sandbox/Sandbox.h"

#include <QJsonObject>
#include <mutex>

namespace lab::test {

class Resharder;

/// A real, empty server. Scripts run on one connection, and what Redis holds is checked through another.
class TestServer {
public:
    enum class Shape { Single, Cluster };

    /// A single server, unless the tests were told to use a cluster.
    TestServer();
    explicit TestServer(Shape shape);
    ~TestServer();
    Q_DISABLE_COPY_MOVE(TestServer)

    bool isCluster() const { return m_sandbox->isCluster(); }

    Endpoint endpoint() const { return m_sandbox->endpoint(); }
    /// With the password of a cluster.
    QString url() const;
    Sandbox& sandbox() { return *m_sandbox; }
    /// Also listens on a free port of the loopback interface.
    Endpoint listenOnTcp();
    /// Creates a user with these ACL rules, and gives the endpoint that logs in as that user.
    Endpoint userWith(const QByteArray& rules);

    /// While the result lives, no key migrates. For what a move would change, such as a key's memory.
    [[nodiscard]] std::unique_lock<std::mutex> holdKeys();

    /// The checking connection.
    Client& other() { return m_other; }
    /// Sends a line through the checking connection. Gives the reply as words with spaces between, a set's sorted.
    QString ask(const QByteArray& line);
    /// Every key with its type, expiry and value, a line each.
    QString dump();

    /// Runs lines of a script, and gives the last result as JSON with single quotes. Fails as a step does.
    QString run(const QByteArray& lines);
    QJsonObject result(const QByteArray& line);
    /// The message with which the line fails, provided that it leaves Redis as it was.
    QString refusal(const QByteArray& line);
    /// What the trace shows of the last step, a line each.
    QString commands() const;
    /// Runs SQL on the workspace's file through a connection of its own. Gives the cells with spaces between.
    QString sql(const QString& statement);
    void forgetHistory() { m_workspace.history().clear(); }
    /// Runs `play` for so many clients at once, each with a thread and a connection of its own.
    void inParallel(int clients, const std::function<void(Scope& scope, int index)>& play);
    Client& client() { return m_client; }
    Workspace& workspace() { return m_workspace; }

private:
    QJsonValue runLine(const QByteArray& line);

    std::shared_ptr<Sandbox> m_sandbox;
    Client m_client{endpoint()};
    Client m_other{endpoint()};
    Workspace m_workspace;
    Trace m_lastTrace;
    std::unique_ptr<Resharder> m_resharder;
};

/// Returns a node of a sandbox that is a cluster, counting from 0.
inline Sandbox& nodeOf(Sandbox& cluster, size_t index)
{
    return index == 0 ? cluster : *cluster.findChildren<Sandbox*>().at(static_cast<qsizetype>(index) - 1);
}

inline qint64 processIdOf(const Sandbox& sandbox)
{
    return sandbox.findChild<QProcess*>({}, Qt::FindDirectChildrenOnly)->processId();
}

/// As words with spaces between.
QString flattened(const Reply& reply);

/// Names that break careless code, as they are written in a script.
QByteArrayList awkwardNames();

} // namespace lab::test
