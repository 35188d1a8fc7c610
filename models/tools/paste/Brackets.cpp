#include "models/tools/paste/Brackets.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

namespace lab::paste {
namespace {

bool isSwitch(const QByteArray& word)
{
    static const QSet<QByteArray> switches = wordSet(
        "ABSTTL ALPHA ANY ASC ASYNC BIT BYLEX BYSCORE BYTE CH COPY DESC FORCE FT FULL GET GT HARD IDX INCR JUSTID "
        "KEEPTTL "
        "KM LEFT LEN LT M MI MKSTREAM NOACK NOCONTENT NOMKSTREAM NOSAVE NOVALUES NOW NX PERSIST REPLACE REV RIGHT SAVE "
        "SCHEDULE SOFT SYNC WITHCOORD WITHDIST WITHHASH WITHMATCHLEN WITHSCORE WITHSCORES WITHVALUES XX");
    return switches.contains(word.toUpper());
}

bool isOptionWithValue(const QByteArray& word)
{
    static const QSet<QByteArray> options =
        wordSet("AGGREGATE AUTH BLOCK BY COUNT DB EX EXAT FREQ GET IDLE IDLETIME INCRBY LIMIT MATCH MAXLEN MINID "
                "OVERFLOW PX PXAT RANK SAMPLES SET STORE STOREDIST TYPE WEIGHTS");
    constexpr qsizetype beyondLongest = 12;
    return word.size() < beyondLongest && options.contains(word.toUpper());
}

/// Returns whether the word names a parameter, as `count`, `member2` and `<anything>` do.
bool isParameterName(const QByteArray& word)
{
    static const QSet<QByteArray> names =
        wordSet("arg channel consumer count destination element end field id index key max member message milliseconds "
                "min offset password path pattern score seconds section start stop timeout type unit username value "
                "weight");
    const qsizetype letters = afterAll(word, 0, isLatin);
    return (names.contains(word.first(letters).toLower()) && afterAll(word, letters, isDigit) == word.size())
           || (word.startsWith('<') && word.endsWith('>'));
}

bool isExampleValue(const QByteArray& word)
{
    const qsizetype end = afterAll(word, 0, [](char32_t code) { return isLower(code) || code == '-' || code == '_'; });
    return !isParameterName(word) && (end < word.size() || isSwitch(word));
}

Bracketed meaningOfOneWord(const QByteArray& word, const QByteArrayList& before, bool endsStep)
{
    const bool needed = lacksArgument(before);
    if (isOptionWithValue(before.last()) && !isSwitch(word))
        return Bracketed::Data;
    if (isSwitch(word)) {
        const bool isData = takesOnlyData(before.first()) || (needed && (endsStep || before.size() == 1));
        return isData ? Bracketed::Data : Bracketed::Option;
    }
    return !needed && (isParameterName(word) || word.toUpper() == "LIMIT") ? Bracketed::Usage : Bracketed::Data;
}

} // namespace

bool startsJson(QByteArrayView text)
{
    constexpr qsizetype enough = 40;
    text.truncate(std::min(text.size(), enough));
    const qsizetype first =
        afterAll(text, 0, [](char32_t code) { return code == '[' || code == '{' || isSpace(code); });
    if (first == text.size() || straightQuote(letterAt(text, first).code) != 0)
        return true;
    const qsizetype end = afterAll(text, first, [](char32_t code) { return isInName(code) || isOneOf(code, U".-"); });
    const char32_t next = letterAt(text, end).code;
    return text.first(first).contains('{') ? next == ':' : next == ',' && !isLatin(letterAt(text, first).code);
}

Bracketed meaningOfBrackets(QByteArrayView inside, const QByteArrayList& before, bool endsStep)
{
    QByteArray spaced = inside.toByteArray().replace("\u00a0", " ");
    const QByteArrayList words = spaced.replace('|', ' ').replace('[', ' ').replace(']', ' ').simplified().split(' ');
    const QByteArray& first = words.first();
    if (inside.contains("...") || inside.contains("…") || inside.endsWith(".."))
        return words.size() > 1 || !lacksArgument(before) ? Bracketed::Usage : Bracketed::Data;
    if (words.size() == 1)
        return meaningOfOneWord(first, before, endsStep);
    if (takesOnlyData(before.first()) || !(isSwitch(first) || isOptionWithValue(first)))
        return isParameterName(first) ? Bracketed::Usage : Bracketed::Data;
    const bool isExample =
        !inside.contains('|') && !inside.contains('[') && std::all_of(words.begin() + 1, words.end(), isExampleValue);
    return isExample ? Bracketed::Option : Bracketed::Usage;
}

} // namespace lab::paste
