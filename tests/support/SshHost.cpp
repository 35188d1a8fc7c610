#include "tests/support/SshHost.h"

#include <QStandardPaths>

namespace lab::test {

SshHost::SshHost()
{
    for (const char* key : {"host", "user", "other"})
        runTool("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(key)});
    const QByteArray port = QByteArray::number(freePort());
    m_folder.write("sshd_config", "ListenAddress 127.0.0.1:" + port + "\nHostKey " + m_folder.word("host")
                                      + "\nAuthorizedKeysFile " + m_folder.word("user.pub")
                                      + "\nPidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication "
                                        "no\nKbdInteractiveAuthentication no\n");
    m_folder.write("known_hosts",
                   "gate,locked " + readFile(path("host.pub")) + "impostor " + readFile(path("other.pub")));
    QByteArray configuration;
    for (const QByteArray host : {"gate", "stranger", "impostor", "locked"})
        configuration += "Host " + host + "\n HostKeyAlias " + host + "\n IdentityFile "
                         + m_folder.word(host == "locked" ? "other" : "user") + '\n';
    m_folder.write("config", configuration + "Host *\n HostName 127.0.0.1\n Port " + port
                                 + "\n GlobalKnownHostsFile none\n UserKnownHostsFile " + m_folder.word("known_hosts")
                                 + '\n');

    // ssh finds the user's home without $HOME, so only its command line can point it elsewhere.
    m_folder.write("bin/ssh", "#!/bin/sh\nexec " + QStandardPaths::findExecutable("ssh").toUtf8() + " -F "
                                  + m_folder.word("config") + " \"$@\"\n");
    QFile::setPermissions(path("bin/ssh"), QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", QByteArray(m_folder.word("bin") + ':' + m_pathBefore));

    QDir().mkpath("/run/sshd"); // which sshd needs if it runs as root, and the system's service would have made
    m_daemon.emplace("/usr/sbin/sshd", QStringList{"-D", "-e", "-f", path("sshd_config")}, "listening");
}

} // namespace lab::test
