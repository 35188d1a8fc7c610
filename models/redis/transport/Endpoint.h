#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>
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

/// For each address that a cluster or a Sentinel announces, the one by which this computer reaches that server.
using AddressMap = QMap<Address, Address>;

/// Reads pairs such as `172.17.0.2:6379=localhost:7001`, with commas or spaces between.
AddressMap parseAddressMap(const QString& text);
QString toText(const AddressMap& map);

/// The first three are paths of PEM files. Each member may be empty.
struct Tls {
    QString authority; ///< trusted in place of the system's
    QString certificate;
    QString key;        ///< unless it is in the certificate's file
    QString serverName; ///< The name that the server's certificate must bear, if that is not its address.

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

    AddressMap addressMap;
    /// The ids of a cluster's nodes, by the addresses at which they are reached.
    QMap<Address, QByteArray> nodeIds;
    /// The id of the cluster node that is meant. A server with another id is refused.
    QByteArray nodeId;
    /// The Sentinels' own login. Without one they are asked with none, and then with the master's.
    QByteArray sentinelUser;
    std::optional<QByteArray> sentinelPassword;
    /// Whether a server that has no password will do too, as when the password came from the environment.
    bool isPasswordOptional = false;
    /// What the connection is for. CLIENT LIST shows it after the program's name.
    QByteArray purpose;

    /// Reads a URL or a connection string in one of the forms of docs/connections.md.
    /// A failure never repeats the URL, which may hold a password.
    static Endpoint fromUrl(const QString& url);

    /// The same endpoint for connections that have this purpose.
    Endpoint usedFor(const QByteArray& itsPurpose) const;

    /// Another node, which is reached and entered in the same way.
    Endpoint at(const Address& node) const;

    /// `host:port`, the socket's path, or the master's name at its first Sentinel.
    QString address() const;
    /// The address and, unless it is 0, the database.
    QString label() const { return database == 0 ? address() : address() + u'/' + QString::number(database); }
    /// As fromUrl() reads it, without the user and password.
    QString url() const;
    /// A shell command that opens this server in redis-cli, which asks for the password.
    QString redisCliCommand() const;
};

} // namespace lab
