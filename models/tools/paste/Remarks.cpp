#include "models/tools/paste/Remarks.h"

#include "models/redis/protocol/CommandSpec.h"
#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

template <class Test>
qsizetype countLetters(QByteArrayView text, Test test)
{
    qsizetype count = 0;
    for (Letter next = letterAt(text); next.size > 0; next = letterAt(text)) {
        count += test(next.code) ? 1 : 0;
        text = text.sliced(next.size);
    }
    return count;
}

/// Returns whether bracketed text is English, unlike `(draft)`, which may be data, or the arithmetic `(today -
/// launch)`.
bool isEnglishPhrase(QByteArrayView bracketed)
{
    static const QRegularExpression phrase(R"(\A\((?!.* [-+*/%] ).*?[A-Za-z]{2}[,:.]? +[^-+*/% ])");
    static const QRegularExpression afterNumber(R"(\A\(\w+ [A-Za-z]{2})");
    const QString text = QString::fromUtf8(bracketed);
    return text.contains(phrase) || text.contains(afterNumber);
}

/// Returns whether only an option or a number may follow, if anything.
bool takesNoMoreText(const QByteArrayList& words)
{
    return hasAllFixedArguments(words)
           || (specOf(capitals(words.first())).tail == CommandSpec::Tail::OptionsOnly && !awaitsValue(words));
}

} // namespace

bool startsBareRemark(QByteArrayView text, const QByteArrayList& before)
{
    if (!takesNoMoreText(before))
        return false;
    qsizetype position = 0;
    for (Letter next = letterAt(text); isOneOf(next.code, U"-–—:：,，（【"); next = letterAt(text, position))
        position = afterSpace(text, position + next.size);
    // Elsewhere `2个` or `nx选项` may be an argument with a remark glued on.
    if (hasAllFixedArguments(before))
        position = afterAll(text, position, isInName);
    else if (capitals(before.first()).contains("EXPIRE"))
        position = afterAll(text, position, isDigit);
    return isChinese(letterAt(text, position).code);
}

qsizetype bracketedRemarkSize(QByteArrayView text)
{
    constexpr qsizetype longestRemark = 400; // The limit keeps the time for a line full of brackets linear.
    if (!isOneOf(letterAt(text).code, U"(（"))
        return 0;
    qsizetype depth = 0;
    qsizetype size = 0;
    do {
        const Letter next = letterAt(text, size);
        if (next.size == 0 || size > longestRemark)
            return 0;
        if (next.code == '(' || next.code == U'（')
            ++depth;
        else if (next.code == ')' || next.code == U'）')
            --depth;
        size += next.size;
    } while (depth > 0);
    const Letter stop = letterAt(text, size);
    const bool isRemark = countLetters(text.first(size), isChinese) > 0 || isEnglishPhrase(text.first(size));
    return isRemark ? size + (isOneOf(stop.code, U".。") ? stop.size : 0) : 0;
}

bool mayDescribeArgument(QByteArrayView remark, const QByteArrayList& before)
{
    constexpr qsizetype enough = 400;
    static const QRegularExpression statement(
        R"(\b(?:now|is|are|was|has|have|holds|contains|becomes|will|should|does|returns?|gives|prints|adds?|push(?:es)?|)"
        R"(pops?|removes?|deletes?|creates?|sets|gets|counts|see|note|optional|it|this|we|you)\b)"
        R"(|返回|获取|查看|查询|设置|添加|插入|删除|移除|弹出|取出|统计|表示|现在|此时|说明|注意|成功|失败|过期|[了，。—])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chineseValue(
        R"((?:结果|值|偏移量?|位置|下标|索引|数量|个数|时间戳?|游标|编号|名字?|名称|id|key)\W*\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QByteArray name = capitals(before.first());
    const bool takesPairs = startOfPairs(name, before).has_value();
    const bool takesNumber = !takesPairs && takesNumberAt(before, before.size());
    if (takesPairs || !(takesNumber || takesOnlyData(name)))
        return false;
    const QString text = QString::fromUtf8(remark.first(std::min(remark.size(), enough)));
    const bool isBracketed = isOneOf(letterAt(remark).code, U"(（");
    if (text.contains(chineseValue) && (text.contains("返回值") || text.contains("返回的")))
        return true;
    return !text.contains(statement)
           && (text.contains(chineseValue) || countLetters(remark, isChinese) == 0 || (takesNumber && isBracketed));
}

bool hasAllFixedArguments(const QByteArrayList& words)
{
    return words.size() == specOf(capitals(words.first())).arity;
}

bool awaitsValue(const QByteArrayList& words)
{
    static const QSet<QByteArray> options =
        wordSet("BY COUNT DB EX EXAT IFDEQ IFDNE IFEQ IFNE LIMIT MATCH PX PXAT RANK STORE TYPE");
    if (lacksArgument(words))
        return true;
    const QByteArray name = capitals(words.first());
    const QByteArray second = capitals(words.value(1));
    if (name == "CONFIG" || name == "CLIENT")
        return second == "SET" ? words.size() == 3 : words.size() == 2 && (second == "GET" || second == "SETNAME");
    // Most commands of modules take a key and a value.
    if (name.contains('.'))
        return words.size() == 2 && !words.last().contains('=');
    return words.size() > std::abs(specOf(name).arity) && !takesOnlyData(name) && name != "ZADD"
           && options.contains(capitals(words.last()));
}

qsizetype gluedSignPosition(QByteArrayView step)
{
    qsizetype start = 0;
    qsizetype end = 0;
    for (const QByteArrayView sign : {"#", "＃", "//"}) {
        if (const qsizetype found = step.lastIndexOf(sign); found > start) {
            start = found;
            end = found + sign.size();
        }
    }
    const bool isGlued = start > 0 && !isOneOf(step[start - 1], U" \t:");
    return isGlued && isChinese(letterAt(step, end).code) ? start : 0;
}

bool isGluedRemark(QByteArrayView text, const QByteArrayList& before)
{
    const bool closesQuote = countLetters(text, straightQuote) % 2 != 0;
    if (before.isEmpty() || awaitsValue(before) || closesQuote || text.contains('\n'))
        return false;
    const QByteArray& last = before.last();
    const bool isLink = last.contains("://") && straightQuote(letterAt(last).code) == 0;
    if (isLink || last.startsWith('#'))
        return false;
    if (hasAllFixedArguments(before))
        return true;
    const QByteArrayView remark = text.trimmed();
    const QByteArrayView lastOfRemark = remark.sliced(remark.lastIndexOf(' ') + 1);
    if (takesNoMoreText(before))
        return countLetters(lastOfRemark, isChinese) > 0;
    const auto hasSign = [](const QByteArray& word) { return gluedSignPosition(word) > 0; };
    return firstWord(remark).size() == remark.size() && std::none_of(before.begin(), before.end(), hasSign);
}

} // namespace lab::paste
