#include "models/tools/paste/KnownCommands.h"

#include "models/actions/ActionRegistry.h"
#include "models/base/Suggestion.h"
#include "models/redis/protocol/CommandSpec.h"
#include "models/tools/paste/Letters.h"

namespace lab::paste {
namespace {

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
        return specOf(upper).arity != 0;
    // Other dotted words in lower case are mostly files and hosts.
    return (dot > 1 && name == upper && isLatin(letterAt(name, dot + 1).code)) || !moduleOf(name).isEmpty()
           || startsWithGroup(name);
}

bool isNearlyCommand(const QByteArray& name)
{
    const QByteArray upper = capitals(name);
    return !upper.isEmpty() && std::any_of(commandSpecs().begin(), commandSpecs().end(), [&](const CommandSpec& spec) {
        // This runs for each line of a long text, so cheap tests rule out most commands first.
        return std::abs(spec.name.size() - upper.size()) <= 1
               && (spec.name.front() == upper.front() || spec.name.back() == upper.back())
               && nearest(upper, {spec.name}).edits <= 1;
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
    if (words.size() < std::abs(specOf(name).arity))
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
    const int arity = specOf(name).arity;
    return arity > 0 ? words.size() == arity : !lacksArgument(words);
}

bool takesOnlyData(const QByteArray& name)
{
    return specOf(capitals(name)).tail == CommandSpec::Tail::DataOnly;
}

bool takesNumberAt(const QByteArrayList& words, qsizetype index)
{
    const QByteArray name = capitals(words.value(0));
    if (name == "ZADD") {
        const std::optional<qsizetype> pairs = startOfPairs(name, words);
        return pairs && index >= *pairs && (index - *pairs) % 2 == 0;
    }
    return specOf(name).numbers.contains(index) || followsOptionWithNumber(name, words, index);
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
