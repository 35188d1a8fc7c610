#include "models/redis/protocol/CommandFacts.h"

#include <QHash>
#include <QSet>

namespace lab {
namespace {

/// Where the words after a write's name say what it touches.
enum class Touch {
    WholeKey,
    AllKeysWhole,
    SecondKey,   ///< COPY key to
    KeysOfPairs, ///< MSET key value…
    ScriptKeys,  ///< EVAL script count key…
    Expiry,
    First,        ///< SETBIT key offset value
    Last,         ///< HPEXPIREAT key time FIELDS 1 field
    Each,         ///< SADD key member…
    FirstOfPair,  ///< HSET key field value…
    SecondOfPair, ///< ZADD key [options] score member…
};

struct WriteRule {
    KeyType type;
    Touch touch;
};

const QHash<QByteArray, WriteRule>& writeRules()
{
    static const QHash<QByteArray, WriteRule> rules{
        {"SET", {KeyType::String, Touch::WholeKey}},
        {"SETEX", {KeyType::String, Touch::WholeKey}},
        {"SETNX", {KeyType::String, Touch::WholeKey}},
        {"APPEND", {KeyType::String, Touch::WholeKey}},
        {"INCR", {KeyType::String, Touch::WholeKey}},
        {"INCRBY", {KeyType::String, Touch::WholeKey}},
        {"DECR", {KeyType::String, Touch::WholeKey}},
        {"PFADD", {KeyType::String, Touch::WholeKey}},
        {"MSET", {KeyType::String, Touch::KeysOfPairs}},
        {"SETBIT", {KeyType::String, Touch::First}},
        {"HSET", {KeyType::Hash, Touch::FirstOfPair}},
        {"HDEL", {KeyType::Hash, Touch::Each}},
        {"HPEXPIREAT", {KeyType::Hash, Touch::Last}},
        {"SADD", {KeyType::Set, Touch::Each}},
        {"SREM", {KeyType::Set, Touch::Each}},
        {"ZADD", {KeyType::SortedSet, Touch::SecondOfPair}},
        {"ZINCRBY", {KeyType::SortedSet, Touch::SecondOfPair}},
        {"ZREM", {KeyType::SortedSet, Touch::Each}},
        {"ZREMRANGEBYRANK", {KeyType::SortedSet, Touch::WholeKey}},
        {"ZREMRANGEBYSCORE", {KeyType::SortedSet, Touch::WholeKey}},
        {"LPUSH", {KeyType::List, Touch::WholeKey}},
        {"RPUSH", {KeyType::List, Touch::WholeKey}},
        {"LREM", {KeyType::List, Touch::WholeKey}},
        {"LTRIM", {KeyType::List, Touch::WholeKey}},
        {"LSET", {KeyType::List, Touch::WholeKey}},
        {"LINSERT", {KeyType::List, Touch::WholeKey}},
        {"XADD", {KeyType::Stream, Touch::WholeKey}},
        {"XDEL", {KeyType::Stream, Touch::WholeKey}},
        {"UNLINK", {KeyType::None, Touch::AllKeysWhole}},
        {"DEL", {KeyType::None, Touch::AllKeysWhole}},
        {"EVAL", {KeyType::None, Touch::ScriptKeys}},
        {"RENAME", {KeyType::None, Touch::AllKeysWhole}},
        {"RENAMENX", {KeyType::None, Touch::AllKeysWhole}},
        {"COPY", {KeyType::None, Touch::SecondKey}},
        {"EXPIRE", {KeyType::None, Touch::Expiry}},
        {"PEXPIRE", {KeyType::None, Touch::Expiry}},
        {"PEXPIREAT", {KeyType::None, Touch::Expiry}},
        {"PERSIST", {KeyType::None, Touch::Expiry}},
    };
    return rules;
}

const QHash<QByteArray, KeyType>& typedReads()
{
    static const QHash<QByteArray, KeyType> reads = [] {
        QHash<QByteArray, KeyType> table;
        const auto add = [&](KeyType type, const QByteArray& names) {
            for (const QByteArray& name : names.split(' '))
                table.insert(name, type);
        };
        add(KeyType::None, "DBSIZE EXISTS MGET PEXPIRETIME PTTL SCAN TTL TYPE XINFO");
        add(KeyType::String, "BITCOUNT BITFIELD_RO BITPOS GET GETBIT GETRANGE PFCOUNT STRLEN");
        add(KeyType::Hash, "HEXISTS HGET HGETALL HKEYS HLEN HMGET HPEXPIRETIME HPTTL HSCAN HSTRLEN HVALS");
        add(KeyType::List, "LINDEX LLEN LPOS LRANGE");
        add(KeyType::Set, "SCARD SDIFF SINTER SISMEMBER SMEMBERS SMISMEMBER SRANDMEMBER SSCAN SUNION");
        add(KeyType::SortedSet, "ZCARD ZCOUNT ZMSCORE ZRANGE ZRANGEBYSCORE ZREVRANGE ZREVRANGEBYSCORE ZREVRANK ZSCORE");
        add(KeyType::SortedSet, "ZRANK ZSCAN");
        add(KeyType::Stream, "XLEN XPENDING XRANGE XREVRANGE");
        return table;
    }();
    return reads;
}

bool isIntrospection(const Command& command)
{
    static const QSet<QByteArray> allowed{
        "AUTH",
        "COMMAND",
        "ECHO",
        "HELLO",
        "INFO",
        "LASTSAVE",
        "PING",
        "QUIT",
        "ROLE",
        "SELECT",
        "TIME",
        "ACL CAT",
        "ACL WHOAMI",
        "CLIENT GETNAME",
        "CLIENT ID",
        "CLIENT INFO",
        "CLIENT LIST",
        "CLIENT SETNAME",
        "CLUSTER INFO",
        "CLUSTER KEYSLOT",
        "CLUSTER NODES",
        "CLUSTER SLOTS",
        "CONFIG GET",
        "FUNCTION KILL",
        "LATENCY LATEST",
        "MEMORY DOCTOR",
        "MEMORY STATS",
        "MEMORY USAGE",
        "MODULE LIST",
        "OBJECT ENCODING",
        "PUBSUB CHANNELS",
        "PUBSUB NUMSUB",
        "SCRIPT EXISTS",
        "SCRIPT KILL", // the server kills only a script or function that has not written
        "SLOWLOG GET",
        "SLOWLOG LEN",
    };
    return allowed.contains(command.name()) || allowed.contains(command.name() + ' ' + command.keyword(1));
}

QByteArrayList everyOther(const QByteArrayList& words, qsizetype first)
{
    QByteArrayList picked;
    for (qsizetype index = first; index < words.size(); index += 2)
        picked << words[index];
    return picked;
}

} // namespace

std::optional<WriteFacts> writeFacts(const Command& command)
{
    const auto rule = writeRules().constFind(command.name());
    if (rule == writeRules().cend())
        return std::nullopt;
    const QByteArrayList& words = command.words();
    WriteFacts facts{{command.key()}, rule->type, std::nullopt};
    switch (rule->touch) {
    case Touch::WholeKey:
        break;
    case Touch::AllKeysWhole:
        facts.keys = words.mid(1);
        break;
    case Touch::SecondKey:
        facts.keys = words.mid(2, 1);
        break;
    case Touch::KeysOfPairs:
        facts.keys = everyOther(words, 1);
        break;
    case Touch::ScriptKeys:
        facts.keys = words.mid(3, std::max(0, words.value(2).toInt()));
        break;
    case Touch::Expiry:
        facts.elements.emplace();
        break;
    case Touch::First:
        facts.elements = words.mid(2, 1);
        break;
    case Touch::Last:
        facts.elements = words.last(1);
        break;
    case Touch::Each:
        facts.elements = words.mid(2);
        break;
    case Touch::FirstOfPair:
        facts.elements = everyOther(words, 2);
        break;
    case Touch::SecondOfPair: {
        static const QSet<QByteArray> options{"NX", "XX", "GT", "LT", "CH", "INCR"};
        qsizetype firstScore = 2;
        while (options.contains(command.keyword(firstScore)))
            ++firstScore;
        facts.elements = everyOther(words, firstScore + 1);
        break;
    }
    }
    return facts;
}

bool isKnownRead(const Command& command)
{
    const QByteArray name = command.name();
    return typedReads().contains(name) || (!writeRules().contains(name) && isIntrospection(command));
}

KeyType typeNeededBy(const Command& command)
{
    const auto rule = writeRules().constFind(command.name());
    return rule != writeRules().cend() ? rule->type : typedReads().value(command.name(), KeyType::None);
}

bool takesAnyType(const Command& command)
{
    return typeNeededBy(command) == KeyType::None || command.name() == "SET" || command.name() == "MSET";
}

QByteArray firstKeyOf(const Command& command)
{
    return command.words().value(command.name() == "EVAL" ? 3 : (command.name() == "BITOP" ? 2 : 1));
}

} // namespace lab
