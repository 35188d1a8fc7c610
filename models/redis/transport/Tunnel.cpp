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
    m_thread.runIfStarted([this] {
        for (auto& forwarding : m_forwardings) {
            forwarding.second.ssh.kill();
            forwarding.second.ssh.waitForFinished();
        }
        m_forwardings.clear();
    });
}

QStringList Tunnel::arguments() const
{
    const QRegularExpressionMatch parts = partsOfDestination(m_destination);
    const QStringList port = parts.hasCaptured("port") ? QStringList{"-p", parts.captured("port")} : QStringList();
    return port + QStringList{parts.captured("user") + parts.captured("host") + parts.captured("host6")};
}

QString Tunnel::localSocketFor(const QString& target, const Cancellation& cancellation)
{
    for (;; cancellation.sleep(std::chrono::milliseconds(10))) {
        std::optional<QString> localSocket;
        m_thread.run([&] { localSocket = advance(target); });
        if (localSocket)
            return *localSocket;
    }
}

QString Tunnel::refusalOf(const QString& target)
{
    constexpr int lateWordsMs = 100;
    QString said;
    m_thread.run([&] {
        Forwarding& forwarding = m_forwardings[target];
        if (forwarding.said.isEmpty())
            forwarding.ssh.waitForReadyRead(lateWordsMs);
        said = QString::fromUtf8(std::exchange(forwarding.said, {}));
    });
    static const QRegularExpression refusal("open failed: (?:connect failed: )?([^\r\n]*)");
    return refusal.match(said).captured(1);
}

std::optional<QString> Tunnel::advance(const QString& target)
{
    Forwarding& forwarding = m_forwardings[target];
    if (forwarding.ssh.state() == QProcess::NotRunning) {
        if (forwarding.age.isValid() && !forwarding.wasOpen && !forwarding.age.hasExpired(restAfterFailureMs))
            throw Failure(Failure::Kind::NoConnection, explain(forwarding));
        start(forwarding, target);
    }
    if (forwarding.wasOpen ? QFileInfo::exists(forwarding.localSocket) : isListenedOn(forwarding.localSocket)) {
        forwarding.wasOpen = true;
        forwarding.said.clear();
        return forwarding.localSocket;
    }
    if (forwarding.age.hasExpired(1000LL * loginSeconds)) {
        forwarding.said += "\n" + Tr::tr("no answer in time").toUtf8();
        forwarding.ssh.kill();
    }
    return std::nullopt;
}

void Tunnel::start(Forwarding& forwarding, const QString& target)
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
    if (forwarding.localSocket.isEmpty()) {
        forwarding.localSocket = m_folder->filePath(QString::number(m_forwardings.size()));
        platform::tieToThisProcess(forwarding.ssh, platform::Role::Helper);
        forwarding.ssh.setProcessChannelMode(QProcess::MergedChannels);
        forwarding.ssh.setStandardInputFile(QProcess::nullDevice());
        QObject::connect(&forwarding.ssh, &QProcess::readyRead, [&forwarding] {
            constexpr qsizetype mostSaid = 8192;
            forwarding.said = (forwarding.said + forwarding.ssh.readAll()).right(mostSaid);
        });
        QObject::connect(&forwarding.ssh, &QProcess::stateChanged, [&forwarding] { forwarding.age.start(); });
    }
    QFile::remove(forwarding.localSocket);
    forwarding.said.clear();
    forwarding.wasOpen = false;
    forwarding.age.start();
    // There is no terminal to ask on, and a connection that is shared with other programs would outlive this one. Any
    // forwarding in the user's configuration can succeed for only one target's ssh.
    const QString options = "-N -S none -o BatchMode=yes -o ConnectTimeout=10 -o ServerAliveInterval=15 "
                            "-o ClearAllForwardings=no -o ExitOnForwardFailure=no -L";
    forwarding.ssh.start("ssh",
                         options.split(u' ') + QStringList{forwarding.localSocket + u':' + target} + arguments());
}

QString Tunnel::explain(const Forwarding& forwarding) const
{
    if (forwarding.ssh.error() == QProcess::FailedToStart)
        return Tr::tr(
            "The SSH tunnel needs the program ssh. On Debian or Ubuntu, run \"sudo apt install openssh-client\".");
    const QString said = QString::fromUtf8(forwarding.said).trimmed();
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
