#pragma once

#include "tests/support/Daemon.h"

namespace lab::test {

/// An sshd on the loopback interface. While it lives, `ssh` reads a configuration of its own in place of the user's,
/// with these hosts: `gate`; `stranger`, whose key is not known; `impostor`, whose key has changed; and `locked`, for
/// which only the agent could have a key.
class SshHost {
public:
    SshHost();
    ~SshHost() { qputenv("PATH", m_pathBefore); }
    Q_DISABLE_COPY_MOVE(SshHost)

    QString path(const QString& name) const { return m_folder.path(name); }

private:
    Folder m_folder;
    QByteArray m_pathBefore = qgetenv("PATH");
    std::optional<Daemon> m_daemon;
};

} // namespace lab::test
