#include "models/tools/paste/KnownCommands.h"

#include "models/actions/ActionRegistry.h"
#include "models/redis/protocol/Modules.h"
#include "models/redis/protocol/Arities.h"
#include "models/tools/paste/Letters.h"

namespace lab::paste {
namespace {

bool areOneEditApart(std::string_view one, std::string_view other)
{
    if (one.size() > other.size() + 1 || other.size() > one.size() + 1)
        return false;
    if (one.empty() || (one.front() != other.front() && one.back() != other.back()))
        return false;
    for (; !one.empty() && !other.empty() && one.front() == other.front(); other.remove_prefix(1))
        one.remove_prefix(1);
    for (; !one.empty() && !other.empty() && one.back() == other.back(); other.remove_suffix(1))
        one.remove_suffix(1);
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return swapped || (one.size() <= 1 && other.size() <= 1);
}

} // namespace

QByteArray capitals(const QByteArray& name)
{
    constexpr qsizetype longestName = 40;
    return name.size() > longestName ? QByteArray() : name.toUpper();
}

bool isStepName(const QByteArray& name)
{
    const QByteArray upper = capitals(name);
    const qsizetype dot = upper.indexOf('.');
    if (dot < 0)
        return arities().contains(upper);
    // Other dotted words in lower case are mostly files and hosts.
    return (dot > 1 && name == upper && isLatin(letterAt(name, dot + 1).code)) || !moduleOf(name).isEmpty()
           || startsWithGroup(name);
}

bool isNearlyCommand(const QByteArray& name)
{
    static const QByteArrayList commands = arities().keys();
    const std::string upper = capitals(name).toStdString();
    return std::any_of(commands.begin(), commands.end(), [&](const QByteArray& command) {
        return areOneEditApart(upper, std::string_view(command.constData(), command.size()));
    });
}

std::optional<qsizetype> startOfPairs(const QByteArray& name, const QByteArrayList& words)
{
    constexpr qsizetype beyondAllOptions = 12;
    static const QSet<QByteArray> scoreOptions = wordSet("NX XX GT LT CH INCR");
    if (name == "MSET" || name == "MSETNX")
        return 1;
    if (name == "HSET" || name == "HMSET")
        return 2;
    for (qsizetype index = 2; index < std::min(words.size(), beyondAllOptions); ++index) {
        if (name == "ZADD" && !scoreOptions.contains(capitals(words[index])))
            return index;
        if (name == "XADD" && words[index] == "*")
            return index + 1;
    }
    return std::nullopt;
}

bool lacksArgument(const QByteArrayList& words)
{
    const QByteArray name = capitals(words.value(0));
    if (words.size() < std::abs(arities().value(name)))
        return true;
    const std::optional<qsizetype> pairs = startOfPairs(name, words);
    return pairs && (words.size() - *pairs) % 2 != 0;
}

bool fitsCommand(const QByteArrayList& words)
{
    static const QSet<QByteArray> setOptions = wordSet("NX XX GET EX PX EXAT PXAT KEEPTTL IFEQ IFNE IFDEQ IFDNE");
    const QByteArray name = capitals(words.value(0));
    if (name == "SET" && words.size() > 3)
        return setOptions.contains(capitals(words[3]));
    if (name == "HELLO")
        return words.size() > 1 ? isDigit(letterAt(words[1]).code) : words.first() == name;
    const int arity = arities().value(name);
    return arity > 0 ? words.size() == arity : !lacksArgument(words);
}

bool takesOnlyData(const QByteArray& name)
{
    static const QSet<QByteArray> names =
        wordSet("DEL EXISTS HDEL HMGET HMSET HSET LPUSH LPUSHX MGET MSET MSETNX PFADD "
                "RPUSH RPUSHX SADD SMISMEMBER SREM UNLINK ZMSCORE ZREM");
    return names.contains(capitals(name));
}

bool answersWithData(const QByteArray& name)
{
    static const QSet<QByteArray> names =
        wordSet("BLMOVE BLPOP BRPOP BRPOPLPUSH ECHO EVAL EVALSHA FCALL GET GETDEL GETEX GETRANGE GETSET HGET HGETALL "
                "HKEYS HMGET HVALS KEYS LINDEX LMOVE LPOP LRANGE MGET PING RANDOMKEY RPOP RPOPLPUSH SDIFF SINTER "
                "SMEMBERS SORT SPOP SRANDMEMBER SUNION ZPOPMAX ZPOPMIN ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZREVRANGE "
                "ZREVRANGEBYSCORE");
    return names.contains(capitals(name));
}

} // namespace lab::paste
