#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <memory>
#include <optional>

namespace lab {

class Tunnel;

struct Address {
    QString host;
    quint16 port = 0;

    /// Reads `host[:port]`, with an IPv6 address in square brackets.
    static Address parse(const QString& text, quint16 usualPort);
    QString toString() const;

    bool operator==(const Address&) const = default;
    bool operator<(const Address& other) const { return host != other.host ? host < other.host : port < other.port; }
};

/// Paths of PEM files. Each may be empty.
struct Tls {
    QString authority; ///< trusted in place of the system's
    QString certificate;
    QString key; ///< unless it is in the certificate's file

    bool operator==(const Tls&) const = default;
};

/// Where a server is and how to log in to it.
struct Endpoint {
    static constexpr quint16 defaultPort = 6379;
    static constexpr quint16 sentinelPort = 26379;

    QString host;
    quint16 port = defaultPort;
    QString socketPath; ///< a Unix socket, in place of host and port
    QByteArray user;
    std::optional<QByteArray> password;
    int database = 0;
    /// In place of host and port: those who know where the master named `master` is.
    QList<Address> sentinels;
    QByteArray master;
    std::optional<Tls> tls;
    /// Shared by all copies. Every address is then as the tunnel's far end sees it.
    std::shared_ptr<Tunnel> tunnel;
    bool usesSystemProxy = false;
    /// Of a cluster: other nodes to ask if this one is down.
    QList<Address> peers;
    /// Of a node that a cluster names by number only: the name by which the user knows the cluster, which its
    /// certificate may bear.
    QString knownAs;

    /// Reads `redis[s]://[user:password@]host[:port][/db]`, `unix://[user:password@]/path[?db=N]` or
    /// `redis[s]+sentinel://[user:password@]host[:port][,host[:port]]/master[/db]`.
    /// A failure never repeats the URL, which may hold a password.
    static Endpoint fromUrl(const QString& url);

    /// Another node, which is reached and entered in the same way.
    Endpoint at(const Address& node) const;

    /// `host:port`, the socket's path, or the master's name at its first Sentinel.
    QString address() const;
    /// The address and, unless it is 0, the database.
    QString label() const;
    /// As fromUrl() reads it, without the user and password.
    QString url() const;
    /// A shell command that opens this server in redis-cli, which asks for the password.
    QString redisCliCommand() const;
};

} // namespace lab
