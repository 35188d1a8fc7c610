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

/// The TLS settings of an endpoint. Files are paths of PEM files, and each member may be empty.
struct Tls {
    QString authority;   ///< The file of the CA certificates that are trusted in place of the system's.
    QString certificate; ///< The file of the client's certificate.
    QString key;         ///< The file of the client's private key, unless that is in the certificate's file.
    QString serverName;  ///< The name that the server's certificate must bear, if that is not its address.

    bool operator==(const Tls&) const = default;
};

/// Where a server is and how to log in to it.
struct Endpoint {
    static constexpr quint16 defaultPort = 6379;
    static constexpr quint16 sentinelPort = 26379;

    QString host;
    quint16 port = defaultPort;
    QString socketPath; ///< The path of a Unix socket, which is used in place of host and port.
    QByteArray user;
    std::optional<QByteArray> password;
    int database = 0;
    /// The Sentinels that know where the master named `master` is. They are used in place of host and port.
    QList<Address> sentinels;
    QByteArray master;
    std::optional<Tls> tls;
    /// The SSH tunnel, which all copies share. Every address is then as the tunnel's far end sees it.
    std::shared_ptr<Tunnel> tunnel;
    bool usesSystemProxy = false;
    /// Other nodes of a cluster, which are asked if this one is down.
    QList<Address> peers;
    /// For a node that a cluster announces by IP address: the name by which the user knows the cluster, which the
    /// node's certificate may bear.
    QString knownAs;

    AddressMap addressMap;
    /// The ids of a cluster's nodes, by the addresses at which they are reached.
    QMap<Address, QByteArray> nodeIds;
    /// The id of the cluster node that is meant. A server with another id is refused.
    QByteArray nodeId;
    /// The Sentinels' own login. Without one they are asked with none, and then with the master's.
    QByteArray sentinelUser;
    std::optional<QByteArray> sentinelPassword;
    /// Whether a server that has no password is accepted too, as when the password came from the environment.
    bool isPasswordOptional = false;
    /// What the connection is for. CLIENT LIST shows it after the program's name.
    QByteArray purpose;

    /// Reads a URL or a connection string in one of the forms of docs/connections.md.
    /// A failure never repeats the URL, which may hold a password.
    static Endpoint fromUrl(const QString& url);

    /// Returns a copy for connections that have this purpose.
    Endpoint usedFor(const QByteArray& itsPurpose) const;

    /// Returns the endpoint of another node, with the same login, TLS and tunnel.
    Endpoint at(const Address& node) const;

    /// Returns `host:port`, the socket's path, or the master's name at its first Sentinel.
    QString address() const;
    /// Returns the address and, unless it is 0, the database.
    QString label() const { return database == 0 ? address() : address() + u'/' + QString::number(database); }
    /// Returns a URL that fromUrl() reads, without the user and password.
    QString url() const;
    /// Returns a shell command that opens this server in redis-cli, which asks for the password.
    QString redisCliCommand() const;
};

} // namespace lab
