#include "tests/support/Daemon.h"

#include "models/base/Failure.h"
#include "models/base/Platform.h"
#include "models/sandbox/Sandbox.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpServer>

namespace lab::test {

quint16 freePort()
{
    QTcpServer finder;
    finder.setProxy(QNetworkProxy::NoProxy);
    finder.listen(QHostAddress::LocalHost);
    return finder.serverPort();
}

QByteArray runTool(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess tool;
    tool.setWorkingDirectory(folder);
    tool.start(program, arguments);
    tool.closeWriteChannel();
    if (!tool.waitForFinished() || tool.exitCode() != 0)
        refuse(program + " failed: " + tool.errorString() + u' ' + QString::fromUtf8(tool.readAllStandardError()));
    return tool.readAllStandardOutput();
}

Daemon::Daemon(const QString& program, const QStringList& arguments, const QByteArray& readyWords,
               const QByteArray& input)
{
    const QString log = QString::fromUtf8(m_folder.write("log", {}));
    platform::tieToThisProcess(m_process, platform::Role::Helper);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(log);
    m_process.start(program, arguments);
    m_process.write(input);
    m_process.closeWriteChannel();
    const QDeadlineTimer deadline(30'000);
    do {
        m_process.waitForFinished(5);
        if (m_process.state() == QProcess::NotRunning || deadline.hasExpired())
            refuse(program + " did not start: " + m_process.errorString() + u'\n' + m_folder.read("log"));
    } while (!readFile(log).toLower().contains(readyWords));
}

void Daemon::stop()
{
    m_process.kill();
    m_process.waitForFinished();
}

TcpServer::TcpServer(const QString& configuration, const QStringList& arguments)
{
    const QString common = "bind 127.0.0.1\ndir " + m_folder.path(".") + u'\n';
    m_arguments = QStringList{QString::fromUtf8(
                      m_folder.write("server.conf", QString(common + configuration.arg(m_port)).toUtf8()))}
                  + arguments;
    start();
}

void TcpServer::start(const QByteArray& words)
{
    const QByteArray ready = m_arguments.contains("--sentinel") ? "+monitor" : "ready to accept";
    m_daemon.emplace(Sandbox::findProgram(), m_arguments, words.isEmpty() ? ready : words);
}

} // namespace lab::test
