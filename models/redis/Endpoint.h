#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace lab {

/// Where a server is and how to log in to it.
struct Endpoint {
    static constexpr quint16 defaultPort = 6379;

    QString host;
    quint16 port = defaultPort;
    QString socketPath; ///< a Unix socket, in place of host and port
    QByteArray user;
    std::optional<QByteArray> password;
    int database = 0;

    /// Reads `redis://[user:password@]host[:port][/db]` or `unix://[user:password@]/path[?db=N]`.
    /// A failure never repeats the URL, which may hold a password.
    static Endpoint fromUrl(const QString& url);

    /// `host:port` or the socket's path.
    QString address() const;
    /// The address and, unless it is 0, the database.
    QString label() const;
    /// As fromUrl() reads it, without the user and password.
    QString url() const;
    /// A shell command that opens this server in redis-cli, which asks for the password.
    QString redisCliCommand() const;
};

} // namespace lab
