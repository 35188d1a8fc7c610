#include "models/redis/Endpoint.h"

#include "models/redis/Failure.h"
#include "models/redis/Tunnel.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace lab {
namespace {

int parseDatabase(const QString& text)
{
    bool isNumber = true;
    const int database = text.isEmpty() ? 0 : text.toInt(&isNumber);
    if (!isNumber || database < 0)
        refuse(Tr::tr("the URL's database must be a number from 0"));
    return database;
}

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

Endpoint Endpoint::fromUrl(const QString& url)
{
    static const QRegularExpression schemes(R"(\A(?:unix|rediss?(?<sentinel>\+sentinel)?)\z)");
    const QString scheme = url.trimmed().section("://", 0, 0).toLower();
    const QRegularExpressionMatch kind = schemes.match(scheme);
    if (!kind.hasMatch() || !url.contains("://"))
        refuse(Tr::tr("the URL must start with redis://, rediss://, redis+sentinel:// or unix://"));
    // QUrl knows only one host.
    static const QRegularExpression hosts(R"(://(?:[^/]*@)?\K[^/?#]*)");
    const QUrl parts(kind.hasCaptured("sentinel") ? url.trimmed().replace(hosts, "sentinels") : url.trimmed());
    if (!parts.isValid() || parts.hasFragment() || parts.port() == 0)
        refuse(Tr::tr("the URL is malformed: check its port, and percent-encode any @ / ? # in a password"));

    Endpoint endpoint;
    endpoint.user = QByteArray::fromPercentEncoding(parts.userName(QUrl::FullyEncoded).toLatin1());
    if (!parts.password().isEmpty())
        endpoint.password = QByteArray::fromPercentEncoding(parts.password(QUrl::FullyEncoded).toLatin1());

    QUrlQuery query(parts);
    endpoint.database = parseDatabase(query.queryItemValue("db"));
    query.removeAllQueryItems("db");
    if (!query.isEmpty())
        refuse(Tr::tr("the only option that the URL takes is db=N"));

    if (scheme == "unix") {
        endpoint.socketPath = parts.path();
        if (!parts.host().isEmpty() || !endpoint.socketPath.startsWith(u'/'))
            refuse(Tr::tr("a socket's URL needs an absolute path, as in unix:///run/redis.sock"));
        return endpoint;
    }
    if (scheme.startsWith("rediss"))
        endpoint.tls.emplace();
    if (kind.hasCaptured("sentinel")) {
        for (const QString& sentinel : hosts.match(url).captured().split(u','))
            endpoint.sentinels << Address::parse(sentinel, sentinelPort);
        const QStringList path = parts.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
        if (path.isEmpty() || path.size() > 2)
            refuse(Tr::tr("a Sentinel URL names its master, as in redis+sentinel://host:26379/mymaster"));
        endpoint.master = QByteArray::fromPercentEncoding(path.first().toLatin1());
        endpoint.database = path.size() == 2 ? parseDatabase(path.last()) : endpoint.database;
        return endpoint;
    }
    endpoint.host = parts.host();
    if (endpoint.host.isEmpty())
        refuse(Tr::tr("the URL names no host"));
    endpoint.port = static_cast<quint16>(parts.port(defaultPort));
    if (parts.path().size() > 1)
        endpoint.database = parseDatabase(parts.path().mid(1));
    return endpoint;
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
                   .usesSystemProxy = usesSystemProxy};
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

QString Endpoint::label() const
{
    return database == 0 ? address() : address() + u'/' + QString::number(database);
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
                                 std::pair("--key", tls->key)}) {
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
