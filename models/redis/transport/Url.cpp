// Endpoint::fromUrl(): the URLs and connection strings that applications keep in their settings.

#include "models/base/Failure.h"
#include "models/base/Tr.h"
#include "models/redis/transport/Endpoint.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace lab {
namespace {

using UrlOptions = QList<std::pair<QString, QByteArray>>;

int parseDatabase(const QString& text)
{
    bool isNumber = true;
    const int database = text.isEmpty() ? 0 : text.toInt(&isNumber);
    if (!isNumber || database < 0)
        refuse(Tr::tr("the URL's database must be a number from 0"));
    return database;
}

QByteArray percentDecoded(const QString& text)
{
    return QByteArray::fromPercentEncoding(text.toLatin1());
}

bool parseUrlSwitch(const QByteArray& value)
{
    const qsizetype index = QByteArrayList{"true", "yes", "1", "false", "no", "0"}.indexOf(value.toLower());
    if (index < 0)
        refuse(Tr::tr("the option ssl must be true or false"));
    return index < 3;
}

/// Returns whether an option only tunes a library's own connections, and so says nothing about the server.
bool onlyTunesAClient(const QString& name)
{
    static const QRegularExpression tuning(
        R"(timeout|retr(y|ies)|keepalive|pool|idle|backoff|\A(abortconnect|allowadmin|(client)?name|protocol|family)"
        R"(|decoderesponses|healthcheckinterval|maxconnections|sslprotocols|encoding)\z)");
    return tuning.match(name).hasMatch();
}

/// Applies an option of TLS, and returns whether it is one. `name` is in lower case, without underscores.
bool applyTlsOption(Tls& tls, const QString& name, const QString& value)
{
    if (name == "sni" || name == "sslhost")
        tls.serverName = value;
    else if (name == "sslcacerts")
        tls.authority = value;
    else if (name == "sslcertfile")
        tls.certificate = value;
    else if (name == "sslkeyfile")
        tls.key = value;
    else if (name == "sslcertreqs" && !value.endsWith("required", Qt::CaseInsensitive))
        refuse(Tr::tr("the server's certificate is always checked; leave ssl_cert_reqs out, and name its CA"));
    else
        return name == "sslcertreqs";
    return true;
}

void applyOptions(Endpoint& endpoint, const UrlOptions& options)
{
    Tls tls;
    bool usesTls = endpoint.tls.has_value();
    bool followsPassword = false;
    for (const auto& option : options) {
        const QString name = option.first.trimmed().toLower().remove(u'_');
        const QByteArray& value = option.second;
        if (name == "db" || name == "database" || name == "defaultdatabase")
            endpoint.database = parseDatabase(QString::fromUtf8(value));
        else if (name == "password")
            endpoint.password = value.isEmpty() ? std::nullopt : std::optional(value);
        else if (name == "user" || name == "username")
            endpoint.user = value;
        else if (name == "sentinelpassword")
            endpoint.sentinelPassword = value;
        else if (name == "sentinelusername")
            endpoint.sentinelUser = value;
        else if (name == "servicename")
            endpoint.master = value;
        else if (name == "ssl" || name == "tls")
            usesTls = parseUrlSwitch(value) || usesTls;
        else if (!applyTlsOption(tls, name, QString::fromUtf8(value)) && !onlyTunesAClient(name))
            // What looks like an option may be the rest of a password, which must not be shown.
            refuse(followsPassword
                       ? Tr::tr("an option after the password is not known; is a separator part of the password?")
                       : Tr::tr("the option %1 is not known").arg(option.first.left(40)));
        followsPassword = followsPassword || name.endsWith("password");
    }
    if (usesTls || tls != Tls())
        endpoint.tls = tls;
}

/// Reads `host:port,password=secret,ssl=False`, as StackExchange.Redis and Azure write it.
Endpoint fromConnectionString(const QString& text)
{
    QStringList hosts;
    UrlOptions options;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        if (part.contains(u'=') || !options.isEmpty())
            options.push_back({part.section(u'=', 0, 0), part.section(u'=', 1).trimmed().toUtf8()});
        else
            hosts << part;
    }
    Endpoint endpoint;
    applyOptions(endpoint, options);
    if (hosts.isEmpty())
        refuse(Tr::tr("the URL names no host"));
    if (!endpoint.master.isEmpty()) {
        for (const QString& host : std::as_const(hosts))
            endpoint.sentinels << Address::parse(host, Endpoint::sentinelPort);
        return endpoint;
    }
    // Further hosts may be replicas or other servers. A cluster names its own nodes.
    constexpr quint16 usualTlsPort = 6380;
    const Address first = Address::parse(hosts.first(), endpoint.tls ? usualTlsPort : Endpoint::defaultPort);
    endpoint.host = first.host;
    endpoint.port = first.port;
    return endpoint;
}

/// As in redis-cli, a login without a colon is a password.
void takeLogin(Endpoint& endpoint, const QString& login)
{
    const qsizetype colon = login.indexOf(u':');
    if (colon >= 0)
        endpoint.user = percentDecoded(login.left(colon));
    if (colon + 1 < login.size())
        endpoint.password = percentDecoded(login.mid(colon + 1));
}

void takeSentinels(Endpoint& endpoint, const QString& hosts, const QUrl& parts)
{
    for (const QString& sentinel : hosts.split(u','))
        endpoint.sentinels << Address::parse(sentinel, Endpoint::sentinelPort);
    const QStringList path = parts.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
    if (path.isEmpty() || path.size() > 2)
        refuse(Tr::tr("a Sentinel URL names its master, as in redis+sentinel://host:26379/mymaster"));
    endpoint.master = percentDecoded(path.first());
    endpoint.database = path.size() == 2 ? parseDatabase(path.last()) : endpoint.database;
}

} // namespace

Endpoint Endpoint::fromUrl(const QString& url)
{
    static const QRegularExpression connectionString(R"(\A[^/,=@]+(?:,[^/,=@]+)*,\s*\w+\s*=)");
    if (connectionString.match(url).hasMatch())
        return fromConnectionString(url.trimmed());

    static const QRegularExpression schemes(R"(\A(?:unix|(?:redis|valkey)(?<tls>s)?(?<sentinel>\+sentinel)?)\z)");
    const QString scheme = url.trimmed().section("://", 0, 0).toLower();
    const QRegularExpressionMatch kind = schemes.match(scheme);
    if (!kind.hasMatch() || !url.contains("://"))
        refuse(Tr::tr("the URL must start with redis://, rediss://, valkey://, redis+sentinel:// or unix://"));

    // QUrl knows only one host.
    static const QRegularExpression hosts(R"(\A[^/]*://(?:[^/]*@)?\K[^/?#]*)");
    const QUrl parts(kind.hasCaptured("sentinel") ? url.trimmed().replace(hosts, "sentinels") : url.trimmed());
    if (!parts.isValid() || parts.hasFragment() || parts.port() == 0)
        refuse(Tr::tr("the URL is malformed: check its port, and percent-encode any @ / ? # in a password"));

    Endpoint endpoint;
    takeLogin(endpoint, parts.userInfo(QUrl::FullyEncoded));
    if (kind.hasCaptured("tls"))
        endpoint.tls.emplace();
    UrlOptions options;
    for (const auto& item : QUrlQuery(parts).queryItems(QUrl::FullyEncoded))
        options.push_back({item.first, percentDecoded(item.second)});
    if (url.mid(url.indexOf(u'?')).contains(u'@') && !parts.query().contains("password=", Qt::CaseInsensitive)
        && parts.hasQuery())
        refuse(Tr::tr("the URL is malformed: check its port, and percent-encode any @ / ? # in a password"));
    applyOptions(endpoint, options);

    if (scheme == "unix") {
        endpoint.socketPath = parts.path();
        if (!parts.host().isEmpty() || !endpoint.socketPath.startsWith(u'/'))
            refuse(Tr::tr("a socket's URL needs an absolute path, as in unix:///run/redis.sock"));
        if (endpoint.tls)
            refuse(Tr::tr("a Unix socket has no TLS, so it takes no certificate"));
    } else if (kind.hasCaptured("sentinel")) {
        takeSentinels(endpoint, hosts.match(url.trimmed()).captured(), parts);
    } else {
        endpoint.host = parts.host();
        if (endpoint.host.isEmpty())
            refuse(Tr::tr("the URL names no host"));
        endpoint.port = static_cast<quint16>(parts.port(defaultPort));
        if (parts.path().size() > 1)
            endpoint.database = parseDatabase(parts.path().mid(1));
    }
    return endpoint;
}

} // namespace lab
