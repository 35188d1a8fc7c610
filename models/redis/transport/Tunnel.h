#pragma once

#include "models/base/Cancellation.h"
#include "models/base/DedicatedThread.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <map>
#include <optional>

namespace lab {

/// Reaches other hosts through the system's `ssh`, and so with the user's configuration, agent and known hosts. Each
/// target has one `ssh`, which listens on a socket that only the user can open. Any thread but the GUI's may call.
class Tunnel {
public:
    /// Takes `[user@]host[:port]`, where the host may be a name from the user's configuration. Refuses anything else.
    explicit Tunnel(const QString& destination);
    ~Tunnel();
    Q_DISABLE_COPY_MOVE(Tunnel)

    const QString& destination() const { return m_destination; }
    /// Returns the arguments that name the destination on ssh's command line.
    QStringList arguments() const;

    /// Returns the path of a local socket that leads to `target`, which is `host:port` or a socket's path. It starts
    /// ssh if need be.
    QString localSocketFor(const QString& target, const Cancellation& cancellation);
    /// Returns why the far end could not reach the target, or an empty string unless ssh has said so since the last
    /// call.
    QString refusalOf(const QString& target);

private:
    struct Forwarding {
        QProcess ssh;
        QString localSocket;
        QElapsedTimer age;
        QByteArray said; ///< The end of what ssh has printed.
        bool wasOpen = false;
    };

    /// Starts ssh if need be, and returns the local socket's path once ssh listens on it.
    std::optional<QString> advance(const QString& target);
    void start(Forwarding& forwarding, const QString& target);
    QString explain(const Forwarding& forwarding) const;

    QString m_destination;
    DedicatedThread m_thread{"ssh"};
    // The members below are used only on m_thread.
    std::optional<QTemporaryDir> m_folder;
    std::map<QString, Forwarding> m_forwardings;
};

} // namespace lab
