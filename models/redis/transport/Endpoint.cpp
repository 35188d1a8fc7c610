#include "models/redis/transport/Endpoint.h"

#include "models/base/Failure.h"
#include "models/redis/transport/Tunnel.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace lab {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[\w./:-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
}

} // namespace

Address Address::parse(const QString& text, quint16 usualPort)
{
    const QUrl parts("//" + text.trimmed());
    if (!parts.isValid() || parts.host().isEmpty() || parts.port() == 0 || !parts.userInfo().isEmpty()
        || !parts.path().isEmpty() || parts.hasQuery() || parts.hasFragment())
        refuse(Tr::tr("an address is written host:port, with a port from 1 to 65535"));
    return {parts.host(), static_cast<quint16>(parts.port(usualPort))};
}

QString Address::toString() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

AddressMap parseAddressMap(const QString& text)
{
    static const QRegularExpression aroundEquals(R"(\s*=\s*)");
    static const QRegularExpression betweenPairs(R"([\s,]+)");
    AddressMap map;
    for (const QString& pair : QString(text).replace(aroundEquals, "=").split(betweenPairs, Qt::SkipEmptyParts)) {
        const QStringList sides = pair.split(u'=');
        if (sides.size() != 2)
            refuse(Tr::tr("write the announced address, = and the one to use, as in 172.17.0.2:6379=localhost:7001"));
        map.insert(Address::parse(sides.first(), Endpoint::defaultPort),
                   Address::parse(sides.last(), Endpoint::defaultPort));
    }
    return map;
}

QString toText(const AddressMap& map)
{
    QStringList pairs;
    for (auto pair = map.begin(); pair != map.end(); ++pair)
        pairs << pair.key().toString() + u'=' + pair->toString();
    return pairs.join(", ");
}

Endpoint Endpoint::usedFor(const QByteArray& itsPurpose) const
{
    Endpoint named = *this;
    named.purpose = itsPurpose;
    return named;
}

Endpoint Endpoint::at(const Address& node) const
{
    Endpoint other{.host = node.host,
                   .port = node.port,
                   .user = user,
                   .password = password,
                   .database = database,
                   .tls = tls,
                   .tunnel = tunnel,
                   .usesSystemProxy = usesSystemProxy,
                   .addressMap = addressMap,
                   // Whichever server has the address that the user named is the right one.
                   .nodeId = node == Address{host, port} ? QByteArray() : nodeIds.value(node),
                   .isPasswordOptional = isPasswordOptional,
                   .purpose = purpose};
    if (const QString name = sentinels.isEmpty() ? host : sentinels.first().host;
        !QHostAddress(node.host).isNull() && QHostAddress(name).isNull())
        other.knownAs = name;
    return other;
}

QString Endpoint::address() const
{
    if (!sentinels.isEmpty())
        return QString::fromUtf8(master) + u'@' + sentinels.first().toString();
    return socketPath.isEmpty() ? Address{host, port}.toString() : socketPath;
}

QString Endpoint::redisCliCommand() const
{
    QStringList words{"redis-cli"};
    if (socketPath.isEmpty())
        words << "-h" << shellWord(host) << "-p" << QString::number(port);
    else
        words << "-s" << shellWord(socketPath);
    if (database != 0)
        words << "-n" << QString::number(database);
    if (!user.isEmpty())
        words << "--user" << shellWord(QString::fromUtf8(user));
    if (password)
        words << "--askpass";
    if (!peers.isEmpty())
        words << "-c";
    if (tls) {
        words << "--tls";
        for (const auto& file : {std::pair("--cacert", tls->authority), std::pair("--cert", tls->certificate),
                                 std::pair("--key", tls->key), std::pair("--sni", tls->serverName)}) {
            if (!file.second.isEmpty())
                words << file.first << shellWord(file.second);
        }
    }
    return tunnel ? "ssh -t " + tunnel->arguments().join(u' ') + u' ' + shellWord(words.join(u' ')) : words.join(u' ');
}

QString Endpoint::url() const
{
    const QString scheme = tls ? "rediss" : "redis";
    if (!sentinels.isEmpty()) {
        QStringList hosts;
        for (const Address& sentinel : sentinels)
            hosts << sentinel.toString();
        return QStringLiteral("%1+sentinel://%2/%3/%4")
            .arg(scheme, hosts.join(u','), QString::fromLatin1(master.toPercentEncoding()), QString::number(database));
    }
    if (socketPath.isEmpty())
        return QStringLiteral("%1://%2/%3").arg(scheme, address(), QString::number(database));
    return "unix://" + QString::fromLatin1(QUrl::toPercentEncoding(socketPath, "/"))
           + (database != 0 ? "?db=" + QString::number(database) : QString());
}

} // namespace lab
