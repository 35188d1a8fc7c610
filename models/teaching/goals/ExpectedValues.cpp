#include "models/teaching/goals/ExpectedValues.h"

#include <QRegularExpression>

namespace lab {

namespace {

bool isWithin(const QByteArray& bounds, const QByteArray& value)
{
    static const QRegularExpression form(R"(\A(?:(-?\d+(?:\.\d+)?)?\.\.(-?\d+(?:\.\d+)?)?|([<>])(-?\d+(?:\.\d+)?))\z)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(bounds));
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !match.hasMatch())
        return false;
    if (match.hasCaptured(3))
        return match.captured(3) == "<" ? number < match.captured(4).toDouble() : number > match.captured(4).toDouble();
    return (!match.hasCaptured(1) || number >= match.captured(1).toDouble())
           && (!match.hasCaptured(2) || number <= match.captured(2).toDouble());
}

/// Replaces what `form` matches outside of quotes.
QString replaceUnquoted(const QString& text, const QString& form, const QString& by)
{
    return QString(text).replace(QRegularExpression(R"((?:"(?:[^"\\]|\\.)*"|'[^']*')(*SKIP)(*FAIL)|)" + form), by);
}

} // namespace

bool ExpectedValues::isMetBy(FlatValues elements) const
{
    static const QByteArrayList empties{"(empty array)", "(empty list or set)", "(empty)", "(none)", "[]", ""};
    if (elements.empty())
        return empties.contains(words.join(' '));
    if (words.size() != std::ssize(elements))
        return false;
    const auto fits = [this](const QByteArray& word, const FlatValue& element) {
        if (!element)
            return nils.contains(word);
        const bool isFraction = fractions && (word.contains('.') || element->contains('.'));
        return word == *element || isWithin(word, *element) || (isFraction && isWithin(word + ".." + word, *element));
    };
    if (group == 0 || words.size() % group != 0)
        return std::equal(words.begin(), words.end(), elements.begin(), fits);
    for (auto word = words.begin(); word != words.end(); word += group) {
        auto partner = elements.begin();
        while (partner != elements.end() && !std::equal(word, word + group, partner, fits))
            partner += group;
        if (partner == elements.end())
            return false;
        elements.erase(partner, partner + group);
    }
    return true;
}

QByteArray withPlainBounds(const QByteArray& text)
{
    if (!text.contains("..") && !text.contains('<') && !text.contains('>'))
        return text;
    QString plain = replaceUnquoted(QString::fromUtf8(text), R"((\d) +\.\. +(-?\d))", "\\1..\\2");
    plain = replaceUnquoted(plain, R"(([A-Za-z]) *([<>]=? *-?\d))", "\\1=\\2");
    plain = replaceUnquoted(plain, R"(>= *(-?[\d.]+))", "\\1..");
    plain = replaceUnquoted(plain, R"(<= *(-?[\d.]+))", "..\\1");
    return replaceUnquoted(plain, R"(([<>]) +(-?\d))", "\\1\\2").toUtf8();
}

QString withReadableBounds(const QByteArray& text)
{
    const QString least =
        replaceUnquoted(QString::fromUtf8(text), R"((?:(?<![^ ])|=)(-?\d+(?:\.\d+)?)\.\.(?![^ ]))", " ≥ \\1");
    return replaceUnquoted(least, R"((?:(?<![^ ])|=)\.\.(-?\d+(?:\.\d+)?)(?![^ ]))", " ≤ \\1").trimmed();
}

} // namespace lab
