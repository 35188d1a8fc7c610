#include "models/teaching/orders/KeySummary.h"

#include "models/base/Bytes.h"
#include "models/patternkit/data/Expiry.h"
#include "models/redis/client/Collections.h"

namespace lab::racing {

namespace {

QString contentsOf(Client& client, const QByteArray& key)
{
    constexpr int most = 6;
    const auto listed = [](const QByteArrayList& elements, qsizetype group, const char* brackets) {
        QStringList items;
        for (qsizetype index = 0; index < std::min(elements.size(), most * group); index += group)
            items << toShortText(elements.mid(index, group).join('='), 20);
        return QChar(brackets[0]) + items.join(", ") + (elements.size() > most * group ? ", …" : "")
               + QChar(brackets[1]);
    };
    switch (const KeyType type = keyTypeNamed(client.call("TYPE", key).toBytes())) {
    case KeyType::None:
        return "(nil)";
    case KeyType::String:
        return toShortText(client.call("GETRANGE", key, 0, 40).toBytes(), 16);
    case KeyType::Set:
        return listed(sortedUnique(client.call("SRANDMEMBER", key, most + 1).toList()), 1, "{}");
    case KeyType::List:
        return listed(client.call("LRANGE", key, 0, most).toList(), 1, "[]");
    case KeyType::SortedSet:
        return listed(client.call("ZRANGE", key, 0, most, "WITHSCORES").toList(), 2, "{}");
    case KeyType::Hash:
        return listed(client.call("HSCAN", key, 0).elements().back().toList(), 2, "{}");
    default:
        return describe(type);
    }
}

} // namespace

QString summarizeKeys(const RaceSetup& raceSetup, Scope& scope)
{
    if (raceSetup.describeState)
        return raceSetup.describeState(scope);
    constexpr qsizetype mostKeys = 4;
    Client& client = scope.context.redis;
    const QByteArrayList keys = raceSetup.keys.isEmpty() ? scanKeys(client, "*", mostKeys + 1).keys : raceSetup.keys;
    QStringList lines;
    for (const QByteArray& key : keys.mid(0, mostKeys)) {
        const qint64 seconds = client.call("TTL", key).toInteger();
        lines << (raceSetup.keys.size() == 1 ? QString() : toShortText(key, 24) + u' ') + contentsOf(client, key)
                     + (seconds >= 0 ? " · " + durationText(std::chrono::seconds(seconds)) : QString());
    }
    if (keys.size() > mostKeys)
        lines.last() = "…";
    return lines.isEmpty() ? Tr::tr("no keys") : lines.join(u'\n');
}

} // namespace lab::racing
