#include "models/redis/protocol/CommandKeys.h"

#include "models/redis/protocol/HashSlot.h"

#include <QHash>

#include <algorithm>

namespace lab {

namespace {

enum class KeyPlaces { First, None, All, Pairs, FirstTwo, Second, Counted, CountedFirst, AfterStreams };

KeyPlaces keyPlacesOf(const QByteArray& name)
{
    static const QHash<QByteArray, KeyPlaces> places = [] {
        QHash<QByteArray, KeyPlaces> table;
        const auto add = [&](KeyPlaces where, const QByteArray& names) {
            for (const QByteArray& each : names.split(' '))
                table.insert(each, where);
        };
        add(KeyPlaces::None, "ACL AUTH BGSAVE CLIENT CLUSTER COMMAND CONFIG DEBUG ECHO FLUSHALL FLUSHDB FUNCTION HELLO "
                             "INFO KEYS LATENCY");
        add(KeyPlaces::None,
            "LOLWUT MIGRATE MODULE PING PUBLISH PUBSUB SCAN SCRIPT SELECT SHUTDOWN SLOWLOG SWAPDB WAIT");
        add(KeyPlaces::All, "DEL EXISTS MGET PFCOUNT SDIFF SINTER SUNION TOUCH UNLINK WATCH");
        add(KeyPlaces::Pairs, "MSET");
        add(KeyPlaces::FirstTwo, "COPY RENAME RENAMENX");
        add(KeyPlaces::Second, "BITOP MEMORY OBJECT XGROUP XINFO");
        add(KeyPlaces::Counted, "BLMPOP BZMPOP EVAL EVAL_RO EVALSHA EVALSHA_RO FCALL FCALL_RO");
        add(KeyPlaces::CountedFirst, "LMPOP SINTERCARD ZDIFF ZINTER ZINTERCARD ZMPOP ZUNION");
        add(KeyPlaces::AfterStreams, "XREAD XREADGROUP");
        return table;
    }();
    return places.value(name, KeyPlaces::First);
}

} // namespace

QByteArrayList keysOf(const Command& command)
{
    const QByteArrayList& words = command.words();
    QByteArrayList keys;
    switch (keyPlacesOf(command.name())) {
    case KeyPlaces::None:
        break;
    case KeyPlaces::First:
        return words.mid(1, 1);
    case KeyPlaces::All:
        return words.mid(1);
    case KeyPlaces::FirstTwo:
        return words.mid(1, 2);
    case KeyPlaces::Second:
        return words.mid(2, 1);
    case KeyPlaces::Counted:
        return words.mid(3, std::max(0, words.value(2).toInt()));
    case KeyPlaces::CountedFirst:
        return words.mid(2, std::max(0, words.value(1).toInt()));
    case KeyPlaces::Pairs:
        for (qsizetype index = 1; index < words.size(); index += 2)
            keys << words[index];
        break;
    case KeyPlaces::AfterStreams:
        for (qsizetype index = 1; index < words.size() && keys.isEmpty(); ++index)
            keys = command.keyword(index) == "STREAMS" ? words.mid(index + 1, 1) : keys;
        break;
    }
    return keys;
}

bool shareSlot(const QByteArrayList& keys)
{
    return keys.size() < 2
           || std::all_of(keys.begin(), keys.end(),
                          [slot = slotOf(keys.first())](const QByteArray& key) { return slotOf(key) == slot; });
}

std::vector<QByteArrayList> bySlot(const QByteArrayList& keys)
{
    std::vector<QByteArrayList> groups;
    QHash<int, size_t> groupOfSlot;
    for (const QByteArray& key : keys) {
        const int slot = slotOf(key);
        if (!groupOfSlot.contains(slot)) {
            groupOfSlot.insert(slot, groups.size());
            groups.emplace_back();
        }
        groups[groupOfSlot[slot]] << key;
    }
    return groups;
}

} // namespace lab
