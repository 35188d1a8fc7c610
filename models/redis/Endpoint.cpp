#include "models/redis/Endpoint.h"

#include "models/redis/Failure.h"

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

Endpoint Endpoint::fromUrl(const QString& url)
{
    const QUrl parts(url.trimmed());
    const QString scheme = url.trimmed().section("://", 0, 0).toLower();
    if (scheme == "rediss" || scheme == "redis+sentinel")
        refuse(Tr::tr("%1:// is not supported; use redis:// or unix://").arg(scheme));
    if (scheme != "redis" && scheme != "unix")
        refuse(Tr::tr("the URL must start with redis:// or unix://"));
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
        if (!parts.host().isEmpty() || endpoint.socketPath.isEmpty())
            refuse(Tr::tr("a socket's URL needs an absolute path, as in unix:///run/redis.sock"));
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

QString Endpoint::address() const
{
    if (!socketPath.isEmpty())
        return socketPath;
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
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
    return words.join(u' ');
}

QString Endpoint::url() const
{
    if (socketPath.isEmpty())
        return QStringLiteral("redis://%1/%2").arg(address(), QString::number(database));
    return "unix://" + QString::fromLatin1(QUrl::toPercentEncoding(socketPath, "/"))
           + (database != 0 ? "?db=" + QString::number(database) : QString());
}

} // namespace lab
