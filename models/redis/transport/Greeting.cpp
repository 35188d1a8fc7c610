#include "models/redis/transport/Greeting.h"

#include "models/base/Tr.h"

namespace lab {

void Greeting::takeHello(const Reply& hello)
{
    answersHello = true;
    for (size_t index = 0; index < hello.elements().size(); index += 2)
        take(hello[index].toBytes(), hello[index + 1].toBytes());
}

void Greeting::takeInfo(const QByteArray& info)
{
    for (const QByteArray& line : info.split('\n')) {
        const QByteArray field = line.left(line.indexOf(':'));
        const QByteArray value = line.mid(field.size() + 1).trimmed();
        if (field == "redis_version" || field == "valkey_version") {
            take("server", field.split('_').first());
            take("version", value);
        } else {
            take(field == "redis_mode" || field == "server_mode" ? "mode" : field, value);
        }
    }
}

void Greeting::take(const QByteArray& field, const QByteArray& value)
{
    if (field == "server")
        product = value;
    else if (field == "version")
        version = QVersionNumber::fromString(QString::fromLatin1(value));
    else if (field == "id")
        clientId = value.toLongLong();
    else if (field == "mode" && (value == "cluster" || value == "sentinel"))
        mode = value == "cluster" ? Mode::Cluster : Mode::Sentinel;
    else if (field == "role")
        isReplica = value != "master";
}

QString Greeting::productName() const
{
    if (product.isEmpty())
        return isStrictProxy ? Tr::tr("a Redis proxy") : Tr::tr("a Redis server");
    return (product == "valkey" ? "Valkey " : "Redis ") + version.toString();
}

} // namespace lab
