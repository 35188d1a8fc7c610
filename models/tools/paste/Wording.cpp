#include "models/tools/paste/Wording.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

bool isEnglishFiller(const QByteArray& word)
{
    static const QSet<QByteArray> fillers =
        wordSet("about adds also an and are as be by can command commands creates deletes does each following follows "
                "for from gets has how if in into is it its of on or our out removes returns sets should stores takes "
                "that the then these this to up used we when which will with works you your");
    return fillers.contains(word);
}

bool endsSentence(const QByteArray& word)
{
    const bool marked = word.size() > 1 && isOneOf(word.back(), U".:?!") && isInName(word[word.size() - 2]);
    return marked || word.endsWith("。") || word.endsWith("：");
}

/// A key may be Chinese too, but is short and has no punctuation.
bool isChineseProse(const QByteArrayList& words)
{
    static const QRegularExpression clause(QString::fromUtf8(
        R"(^(?:[：（—]|命令|指令|用于|用来|可以|表示|是一|[是和与或的会将]$|\p{Han}{8,}(?![:\p{Han}]))|[，。、；…]|：$)"));
    const QByteArray second = words.value(1);
    const char32_t first = letterAt(second).code;
    if (!isChinese(first) && !isOneOf(first, U"：，、（—"))
        return false;
    constexpr qsizetype enough = 200;
    const bool takesNoKey = !lacksArgument(words.first(1)) && capitals(words.first()) != "PING";
    return takesNoKey || !fitsCommand(words) || clause.match(QString::fromUtf8(second.left(enough))).hasMatch();
}

/// Returns whether the words are a row in a table of commands, such as `DEL key 删除指定的键。`.
bool isExplainedInChinese(const QByteArrayList& words)
{
    constexpr qsizetype bytesOfEightLetters = 24;
    const QByteArray& last = words.last();
    if (words.value(1) != "key" || !isChinese(letterAt(last).code) || lacksArgument(words.first(words.size() - 1)))
        return false;
    return !fitsCommand(words) || endsSentence(last) || last.size() >= bytesOfEightLetters;
}

qsizetype countFillers(const QByteArrayList& words)
{
    return std::count_if(words.begin() + 1, words.end(), isEnglishFiller);
}

bool isCapitalised(const QByteArray& word)
{
    return word.size() > 1 && isUpper(word.front()) && afterAll(word, 1, isLower) == word.size();
}

} // namespace

bool isPrintedReply(QByteArrayView line)
{
    static const QRegularExpression reply(
        R"(^(?:["']|\xe2\x80[\x9c\x9d]|\d+[)#~](?:\s|\xc2|"|$)|[-+]?\d[\d.-]*\s*(?:$|#|//)|-> Redirected|Reading messages)"
        R"(|\((?:integer|nil|empty|error|double|true|false|big number|[\d.]+s\))|-?(?:ERR|WRONGTYPE|NOAUTH|MOVED) )"
        R"(|\+?(?:OK|PONG|QUEUED|nil|null|NULL|none|string|list|zset|hash|stream)\s*(?:$|#|//)|Background \w+ ))");
    constexpr qsizetype enough = 60;
    return reply.match(QString::fromLatin1(line.first(std::min(line.size(), enough)))).hasMatch();
}

bool isProse(const QByteArrayList& words)
{
    if (isChineseProse(words) || isExplainedInChinese(words))
        return true;
    const qsizetype fillers = countFillers(words);
    if (fillers > 0 && (words.contains("-") || words.contains("–") || words.contains("—")))
        return true;
    const bool ends = endsSentence(words.last());
    const bool fits = isStepName(words.first()) && fitsCommand(words);
    if (isCapitalised(words.first()))
        return !fits || ends || fillers > 0 || words.size() == 1;
    if (isEnglishFiller(words.value(1)) && (!fits || (words.size() > 2 && (ends || fillers > 1))))
        return true;
    return ends && fillers >= (fits ? 2 : 1);
}

bool isQuotedProse(const QByteArrayList& words)
{
    if (isChineseProse(words) || isExplainedInChinese(words))
        return true;
    const QByteArray& name = words.first();
    if (name == name.toUpper())
        return isStepName(name) && isEnglishFiller(words.value(1)) && isProse(words);
    return ((words.size() > 2 && countFillers(words) > 0) || endsSentence(words.last())) && isProse(words);
}

bool isMistypedStep(const QByteArrayList& words)
{
    // Each is one letter away from a command.
    static const QSet<QByteArray> otherWords = wordSet("def git key let net sed see text the use wget yet");
    const QByteArray& name = words.first();
    const QByteArray second = words.value(1);
    if (name.contains('.'))
        return second.indexOf('=') > 0;
    if (name.size() < 3 || otherWords.contains(name) || second == "=" || endsSentence(words.last()))
        return false;
    const bool inCapitals = name == name.toUpper();
    if (words.size() == 1)
        return inCapitals && isNearlyCommand(name);
    const bool plain = !isChinese(letterAt(second).code) && std::none_of(words.begin(), words.end(), isEnglishFiller);
    return plain && (inCapitals || isNearlyCommand(name));
}

} // namespace lab::paste
