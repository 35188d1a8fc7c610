#include "models/redis/transport/Tunnel.h"

#include "models/base/Failure.h"
#include "models/base/Platform.h"
#include "models/base/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QLocalSocket>
#include <QRegularExpression>

namespace lab {

namespace {

constexpr int loginSeconds = 20;
/// A failed login is not repeated sooner, however many connections want one: hosts ban those who knock too often.
constexpr int restAfterFailureMs = 3000;

QRegularExpressionMatch partsOfDestination(const QString& destination)
{
    static const QRegularExpression form(
        R"(\A(?:ssh://)?(?<user>\w[\w.@+-]*@)?(?:(?<host>\w[\w.-]*)|\[(?<host6>[\da-fA-F:.]+)\])(?::(?<port>\d{1,5}))?\z)");
    return form.match(destination);
}

/// The socket's file is there a moment before ssh listens.
bool isListenedOn(const QString& path)
{
    QLocalSocket probe;
    probe.connectToServer(path);
    return probe.state() == QLocalSocket::ConnectedState;
}

} // namespace

Tunnel::Tunnel(const QString& destination) : m_destination(destination.trimmed())
{
    if (!partsOfDestination(m_destination).hasMatch())
        refuse(Tr::tr(
            "an SSH host is written user@host:port, or as its name in ~/.ssh/config; options belong in that file"));
}

Tunnel::~Tunnel()
{
    m_thread.tidyUp([this] {
        for (auto& passage : m_passages) {
            passage.second.ssh.kill();
            passage.second.ssh.waitForFinished();
        }
        m_passages.clear();
    });
}

QStringList Tunnel::arguments() const
{
    const QRegularExpressionMatch parts = partsOfDestination(m_destination);
    const QStringList port = parts.hasCaptured("port") ? QStringList{"-p", parts.captured("port")} : QStringList();
    return port + QStringList{parts.captured("user") + parts.captured("host") + parts.captured("host6")};
}

QString Tunnel::entranceTo(const QString& target, const Cancellation& cancellation)
{
    for (;; cancellation.sleep(std::chrono::milliseconds(10))) {
        std::optional<QString> entrance;
        m_thread.run([&] { entrance = advance(target); });
        if (entrance)
            return *entrance;
    }
}

QString Tunnel::refusalOf(const QString& target)
{
    constexpr int lateWordsMs = 100;
    QString said;
    m_thread.run([&] {
        Passage& passage = m_passages[target];
        if (passage.said.isEmpty())
            passage.ssh.waitForReadyRead(lateWordsMs);
        said = QString::fromUtf8(std::exchange(passage.said, {}));
    });
    static const QRegularExpression refusal("open failed: (?:connect failed: )?([^\r\n]*)");
    return refusal.match(said).captured(1);
}

std::optional<QString> Tunnel::advance(const QString& target)
{
    Passage& passage = m_passages[target];
    if (passage.ssh.state() == QProcess::NotRunning) {
        if (passage.age.isValid() && !passage.wasOpen && !passage.age.hasExpired(restAfterFailureMs))
            throw Failure(Failure::Kind::NoConnection, explain(passage));
        start(passage, target);
    }
    if (passage.wasOpen ? QFileInfo::exists(passage.entrance) : isListenedOn(passage.entrance)) {
        passage.wasOpen = true;
        passage.said.clear();
        return passage.entrance;
    }
    if (passage.age.hasExpired(1000LL * loginSeconds)) {
        passage.said += "\n" + Tr::tr("no answer in time").toUtf8();
        passage.ssh.kill();
    }
    return std::nullopt;
}

void Tunnel::start(Passage& passage, const QString& target)
{
    if (!m_folder) {
        constexpr qsizetype longestForSocket = 60;
        const QString usual = QDir::tempPath();
        m_folder.emplace((usual.size() < longestForSocket && !usual.contains(u':') ? usual : "/tmp")
                         + "/keyspace-lab-ssh-XXXXXX");
    }
    if (!m_folder->isValid())
        throw Failure(Failure::Kind::NoConnection,
                      Tr::tr("The SSH tunnel has no folder for its socket: %1.").arg(m_folder->errorString()));
    if (passage.entrance.isEmpty()) {
        passage.entrance = m_folder->filePath(QString::number(m_passages.size()));
        platform::tieToThisProcess(passage.ssh, platform::Role::Helper);
        passage.ssh.setProcessChannelMode(QProcess::MergedChannels);
        passage.ssh.setStandardInputFile(QProcess::nullDevice());
        QObject::connect(&passage.ssh, &QProcess::readyRead, [&passage] {
            constexpr qsizetype mostSaid = 8192;
            passage.said = (passage.said + passage.ssh.readAll()).right(mostSaid);
        });
        QObject::connect(&passage.ssh, &QProcess::stateChanged, [&passage] { passage.age.start(); });
    }
    QFile::remove(passage.entrance);
    passage.said.clear();
    passage.wasOpen = false;
    passage.age.start();
    // There is no terminal to ask on, and a connection that is shared with other programs would outlive this one. Any
    // forwarding in the user's configuration can succeed for only one target's ssh.
    const QStringList options{"-N",
                              "-S",
                              "none",
                              "-o",
                              "BatchMode=yes",
                              "-o",
                              "ConnectTimeout=10",
                              "-o",
                              "ServerAliveInterval=15",
                              "-o",
                              "ClearAllForwardings=no",
                              "-o",
                              "ExitOnForwardFailure=no",
                              "-L",
                              passage.entrance + u':' + target};
    passage.ssh.start("ssh", options + arguments());
}

QString Tunnel::explain(const Passage& passage) const
{
    if (passage.ssh.error() == QProcess::FailedToStart)
        return Tr::tr(
            "The SSH tunnel needs the program ssh. On Debian or Ubuntu, run \"sudo apt install openssh-client\".");
    const QString said = QString::fromUtf8(passage.said).trimmed();
    const QString byHand = "ssh " + arguments().join(u' ');
    QString advice = Tr::tr("Check that \"%1\" works in a terminal.").arg(byHand);
    if (said.contains("HAS CHANGED"))
        advice = Tr::tr("The host's key is not the one that ssh knows. Ask its administrator before you trust it.");
    else if (said.contains("Host key verification failed"))
        advice = Tr::tr("The host's key is not known yet. Run \"%1\" once in a terminal to check and accept it.")
                     .arg(byHand);
    else if (said.contains("Permission denied"))
        advice = Tr::tr("Check the user's name, and load your key into the agent with ssh-add; ssh cannot ask for a "
                        "password here.");
    return Tr::tr("The SSH tunnel through %1 failed: \"%2\". %3")
        .arg(m_destination, said.section(u'\n', -1).trimmed().remove(QRegularExpression("\\.$")), advice);
}

} // namespace lab
