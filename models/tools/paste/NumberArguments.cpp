#include "models/tools/paste/NumberArguments.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

#include <QHash>

namespace lab::paste {
namespace {

/// The places at which each command takes a number, from 1 for its first argument.
const QHash<QByteArray, QList<qsizetype>>& numberPlaces()
{
    static const QHash<QByteArray, QList<qsizetype>> byName = [] {
        const QList<std::pair<QList<qsizetype>, QByteArray>> groups{
            {{1}, "SCAN SELECT"},
            {{1, 2}, "SWAPDB WAIT"},
            {{2},
             "DECRBY EVAL EVALSHA EXPIRE EXPIREAT FCALL GETBIT HEXPIRE HPEXPIRE HRANDFIELD HSCAN INCRBY INCRBYFLOAT "
             "LINDEX LPOP LREM LSET MOVE PEXPIRE PEXPIREAT PSETEX RPOP SETEX SETRANGE SPOP SRANDMEMBER SSCAN ZINCRBY "
             "ZINTERSTORE ZPOPMAX ZPOPMIN ZRANDMEMBER ZSCAN ZUNIONSTORE"},
            {{2, 3},
             "BITCOUNT GETRANGE LRANGE LTRIM SETBIT ZCOUNT ZRANGE ZRANGEBYSCORE ZREMRANGEBYRANK ZREMRANGEBYSCORE "
             "ZREVRANGE ZREVRANGEBYSCORE"},
            {{2, 3, 4}, "BITPOS GEORADIUS"},
            {{3}, "BRPOPLPUSH GEORADIUSBYMEMBER HINCRBY HINCRBYFLOAT"},
        };
        QHash<QByteArray, QList<qsizetype>> all;
        for (const auto& [places, names] : groups) {
            for (const QByteArray& name : names.split(' '))
                all.insert(name, places);
        }
        return all;
    }();
    return byName;
}

bool followsOptionWithNumber(const QByteArray& name, const QByteArrayList& words, qsizetype index)
{
    static const QSet<QByteArray> expiries = wordSet("EX EXAT PX PXAT");
    const QByteArray previous = capitals(words.value(index - 1));
    if (name == "SET" || name == "GETEX")
        return index > (name == "SET" ? 3 : 2) && expiries.contains(previous);
    if (name.endsWith("SCAN"))
        return index > 2 && previous == "COUNT" && capitals(words[index - 2]) != "MATCH";
    return name.startsWith('Z') && name.contains("RANGE") && index > 4
           && (previous == "LIMIT" || capitals(words[index - 2]) == "LIMIT");
}

bool isNameOfNumber(const QByteArray& word)
{
    static const QSet<QByteArray> numbers = wordSet("INF INFINITY NAN");
    // A bracket that is not closed makes a bound exclusive.
    const bool isBracketed =
        (word.startsWith('(') && word.endsWith(')')) || (word.startsWith('{') && word.endsWith('}'));
    const char32_t first = letterAt(word, isBracketed || word.startsWith('$') ? 1 : 0).code;
    return (isLatin(first) || isChinese(first) || first == U'（') && !numbers.contains(capitals(word))
           && !word.contains('"') && !word.contains('\'');
}

} // namespace

bool takesNumberAt(const QByteArrayList& words, qsizetype index)
{
    const QByteArray name = capitals(words.value(0));
    if (name == "ZADD") {
        const std::optional<qsizetype> pairs = startOfPairs(name, words);
        return pairs && index >= *pairs && (index - *pairs) % 2 == 0;
    }
    return numberPlaces().value(name).contains(index) || followsOptionWithNumber(name, words, index);
}

QList<qsizetype> namedNumbersIn(const QByteArrayList& words)
{
    QList<qsizetype> indices;
    // With a word too few or too many, the places say nothing.
    if (!fitsCommand(words))
        return indices;
    const bool isZadd = capitals(words.first()) == "ZADD";
    for (qsizetype index = 1; index < words.size(); ++index) {
        // A rate limiter uses the time as the member too.
        const bool repeatsScore = isZadd && indices.endsWith(index - 1) && words[index] == words[index - 1];
        if (repeatsScore || (isNameOfNumber(words[index]) && takesNumberAt(words, index)))
            indices << index;
    }
    return indices;
}

} // namespace lab::paste
