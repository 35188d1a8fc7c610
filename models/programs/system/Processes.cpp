#include "models/programs/system/Processes.h"

#include "models/base/Bytes.h"

#include <QDir>

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <optional>
#include <sys/socket.h>

namespace lab::programs {

namespace {

/// Asks the kernel about the socket at the other end of a connection; see sock_diag(7).
std::optional<inet_diag_msg> peerSocketOf(const FileDescriptor& connection)
{
    sockaddr_in own{};
    sockaddr_in peer{};
    socklen_t size = sizeof own;
    if (getsockname(connection.number(), reinterpret_cast<sockaddr*>(&own), &size) != 0
        || getpeername(connection.number(), reinterpret_cast<sockaddr*>(&peer), &size) != 0)
        return std::nullopt;

    struct Question {
        nlmsghdr header;
        inet_diag_req_v2 body;
    };
    const inet_diag_sockid wanted{peer.sin_port,
                                  own.sin_port,
                                  {peer.sin_addr.s_addr},
                                  {own.sin_addr.s_addr},
                                  0,
                                  {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}};
    const Question question{{sizeof(Question), SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST},
                            {AF_INET, IPPROTO_TCP, 0, 0, ~0U, wanted}};
    struct {
        nlmsghdr header;
        inet_diag_msg body;
    } answer{};
    const FileDescriptor kernel(socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG));
    if (send(kernel.number(), &question, sizeof question, 0) < 0
        || recv(kernel.number(), &answer, sizeof answer, 0) < 0)
        return std::nullopt;
    // In place of a socket that has gone, the kernel may name one that listens on its port. A closed one has no inode.
    const bool isThatSocket = answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY
                              && answer.body.id.idiag_dport == own.sin_port && answer.body.idiag_inode != 0;
    return isThatSocket ? std::optional(answer.body) : std::nullopt;
}

QByteArray procFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns the numbered folders of the processes in /proc, or of a process's threads. The newest tend to come last.
QStringList numberedFolders(const QString& parent)
{
    QStringList folders = QDir(parent).entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted);
    for (QString& folder : folders)
        folder.prepend(parent + u'/');
    return folders;
}

bool hasSocket(const QString& process, quint32 inode)
{
    const std::string target = "socket:[" + std::to_string(inode) + ']';
    std::error_code gone;
    for (std::filesystem::directory_iterator link(process.toStdString() + "/fd", gone), end; link != end;
         link.increment(gone)) {
        if (read_symlink(link->path(), gone) == target)
            return true;
    }
    return false;
}

/// Returns the fields of a `stat` file from the state on; see proc(5).
QByteArrayList statusOf(const QString& folder)
{
    const QByteArray line = procFile(folder + "/stat");
    return line.mid(line.lastIndexOf(')') + 2).split(' ');
}

} // namespace

bool isPeerOurs(const FileDescriptor& connection)
{
    const std::optional<inet_diag_msg> peer = peerSocketOf(connection);
    return peer && peer->idiag_uid == geteuid();
}

QString peerProgramName(const FileDescriptor& connection)
{
    const std::optional<inet_diag_msg> peer = peerSocketOf(connection);
    if (!peer)
        return {};
    // A program that connects again and again spares the search through all processes.
    thread_local QString owner;
    const auto isOwner = [&](const QString& process) { return hasSocket(process, peer->idiag_inode); };
    if (owner.isEmpty() || !isOwner(owner)) {
        const QStringList processes = numberedFolders("/proc");
        const auto found = std::find_if(processes.rbegin(), processes.rend(), isOwner);
        if (found == processes.rend())
            return {};
        owner = *found;
    }
    // Of the arguments only a file is named, as another may be a password.
    const QByteArrayList words = procFile(owner + "/cmdline").split('\0');
    const auto script = std::find_if(words.begin() + 1, words.end(), [&](const QByteArray& word) {
        return QFileInfo(QDir(owner + "/cwd"), QFile::decodeName(word)).isFile();
    });
    const auto lastPart = [](const QByteArray& path) { return toShortText(path.split('/').last(), 40); };
    return lastPart(words.first()) + (script == words.end() ? QString() : u' ' + lastPart(*script));
}

Activity activityOfSession(pid_t session)
{
    Activity activity = Activity::Waiting;
    constexpr qsizetype sessionField = 3;
    for (const QString& process : numberedFolders("/proc")) {
        if (statusOf(process).value(sessionField).toInt() != session)
            continue;
        for (const QString& thread : numberedFolders(process + "/task")) {
            if (const QByteArray state = statusOf(thread).first(); state == "R" || state == "D")
                return Activity::Working;
            if (procFile(thread + "/wchan").contains("nanosleep"))
                activity = Activity::Sleeping;
        }
    }
    return activity;
}

} // namespace lab::programs
