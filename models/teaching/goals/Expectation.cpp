#include "models/teaching/goals/Expectation.h"

#include "models/base/Bytes.h"
#include "models/base/SplitWords.h"
#include "models/base/Tr.h"

#include <QRegularExpression>

namespace lab {

namespace {

FlatValues elementsOf(const QJsonValue& value)
{
    if (!value.isArray())
        return {value.isBool() ? FlatValue(ValueSyntax<bool>::format(value.toBool())) : bytesFromJson(value)};
    FlatValues elements;
    for (const QJsonValue item : value.toArray()) {
        const FlatValues inner = elementsOf(item);
        elements.insert(elements.end(), inner.begin(), inner.end());
    }
    return elements;
}

QJsonValue fieldAt(QJsonValue value, const QByteArray& path)
{
    for (const QByteArray& part : path.split('.')) {
        bool isIndex = false;
        const int index = part.toInt(&isIndex);
        value = value.isArray() && isIndex ? value[index] : value[QString::fromUtf8(part)];
    }
    return value;
}

/// Returns the items between the commas of `1,6`, `[a, b]` or `{"a", "b"}`.
QByteArrayList listedIn(QByteArray text)
{
    if (text.size() >= 2 && (text.startsWith('[') || text.startsWith('{')))
        text = text.mid(1).chopped(1);
    QByteArrayList items;
    for (const QByteArray& item : text.split(',')) {
        const QByteArray word = item.trimmed();
        items << (word.size() >= 2 && word.startsWith('"') && word.endsWith('"') ? word.mid(1).chopped(1) : word);
    }
    return items;
}

bool fieldFits(ExpectedValues expected, const QJsonValue& value)
{
    if (value.isUndefined())
        return false;
    if ((!value.isNull() && expected.words == QByteArrayList{toCompactJson(value)})
        || expected.isMetBy(elementsOf(value)))
        return true;
    if (!value.isArray() || expected.words.size() != 1)
        return false;
    expected.words = listedIn(expected.words.first());
    return expected.isMetBy(elementsOf(value));
}

/// Returns the text without a remark after it, and with straight quotes.
QByteArray tidied(const QByteArray& text)
{
    static const QRegularExpression remark(R"((?:"(?:[^"\\]|\\.)*"|'[^']*')(*SKIP)(*FAIL)|\s+#\s.*)");
    if (!isUtf8(text))
        return text.trimmed();
    QString tidy = QString::fromUtf8(text).trimmed();
    if (!tidy.contains(u'"'))
        tidy.replace(u'“', u'"').replace(u'”', u'"');
    return tidy.remove(remark).toUtf8();
}

QByteArrayList wordsOrWhole(const QByteArray& text)
{
    try {
        return splitWords(text);
    } catch (const Failure&) {
        if (!text.startsWith('[') && !text.startsWith('{') && !text.contains("\","))
            throw;
        return {text}; // It is JSON, or a list with commas.
    }
}

QString shortened(const QString& text)
{
    constexpr qsizetype most = 400;
    return text.size() > most ? text.left(most) + u'…' : text;
}

} // namespace

QString StepOutcome::summary() const
{
    if (failure() != nullptr)
        return "(error) " + failure()->message();
    const auto& result = std::get<StepResult>(value);
    if (const auto* reply = std::get_if<Reply>(&result))
        return reply->summary();
    const QStringList lines = toReadableLines(std::get<QJsonObject>(result));
    return lines.isEmpty() ? "OK" : shortened(lines.join(u'\n'));
}

Expectation::Expectation(const QByteArray& text, bool ofAction) : m_text(tidied(text))
{
    if (m_text.isEmpty())
        refuse(Tr::tr("nothing follows =>; an empty string is written \"\""));
    if (wantsFailure())
        return;
    m_expected.words = wordsOrWhole(withPlainBounds(m_text.startsWith("(integer) ") ? m_text.mid(10) : m_text));
    for (const QByteArray& nil : QByteArrayList{"(nil)", "nil", "null"}) {
        if (!m_text.contains('"' + nil + '"') && !m_text.contains('\'' + nil + '\''))
            m_expected.nils << nil;
    }
    if (!ofAction)
        return;
    for (const QByteArray& word : std::as_const(m_expected.words)) {
        const qsizetype equals = word.indexOf('=');
        if (equals < 1)
            refuse(Tr::tr("after an action, => takes field=value, and %1 is not that").arg(toWord(word.left(80))));
        m_fields[word.left(equals)] << word.mid(equals + 1);
    }
}

bool Expectation::isMetBy(const StepOutcome& outcome) const
{
    if (wantsFailure() || outcome.failure() != nullptr) {
        return wantsFailure() && outcome.failure() != nullptr
               && outcome.failure()->message().contains(QString::fromUtf8(m_text.mid(7).trimmed()));
    }
    const auto& result = std::get<StepResult>(outcome.value);
    if (const auto* reply = std::get_if<Reply>(&result))
        return matches(*reply, outcome.name);
    return std::all_of(m_fields.keyValueBegin(), m_fields.keyValueEnd(), [&](const auto& field) {
        return fieldFits({field.second, m_expected.nils, true}, fieldAt(std::get<QJsonObject>(result), field.first));
    });
}

bool Expectation::matches(const Reply& reply, const QByteArray& command) const
{
    static const QHash<QByteArray, qsizetype> unordered{{"SMEMBERS", 1}, {"SINTER", 1}, {"SUNION", 1}, {"SDIFF", 1},
                                                        {"KEYS", 1},     {"HKEYS", 1},  {"HVALS", 1},  {"HGETALL", 2}};
    static const QRegularExpression numbering(R"(\A\d+\)\z)");
    const FlatValues elements = elementsOf(toJson(reply));
    const auto isMetAs = [&](const QByteArrayList& words) {
        return ExpectedValues{words, m_expected.nils, command.startsWith('Z'), unordered.value(command)}.isMetBy(
            elements);
    };
    if (isMetAs(m_expected.words))
        return true;
    if (reply.type() == Reply::Type::Integer)
        return (m_text == "true" && reply.toInteger() == 1) || (m_text == "false" && reply.toInteger() == 0);
    if (reply.type() != Reply::Type::Array)
        return reply.toOptional() == m_text;
    // A list may also be written as redis-cli prints it, with commas, or as `field=value`.
    QByteArrayList unnumbered = m_expected.words;
    unnumbered.removeIf([](const QByteArray& word) { return numbering.match(QString::fromLatin1(word)).hasMatch(); });
    return isMetAs(unnumbered) || isMetAs(listedIn(m_text)) || m_text == toCompactJson(toJson(reply))
           || (command == "HGETALL" && isMetAs(m_expected.words.join('=').split('=')));
}

QString Expectation::relevantPart(const StepOutcome& outcome) const
{
    if (m_fields.isEmpty() || outcome.failure() != nullptr)
        return outcome.summary();
    const auto& result = std::get<QJsonObject>(std::get<StepResult>(outcome.value));
    QStringList parts;
    for (const QByteArray& path : m_fields.keys()) {
        const QJsonValue value = fieldAt(result, path);
        if (value.isUndefined())
            return Tr::tr("no field %1, but %2").arg(toText(path), outcome.summary().replace(u'\n', ", "));
        const FlatValues elements = elementsOf(value);
        for (const FlatValue& element : elements)
            parts << toText(path) + u'=' + (element ? toWord(*element) : "null");
        if (elements.empty())
            parts << toText(path) + "=[]";
    }
    return shortened(parts.join(u' '));
}

StepOutcome Expectation::withoutOtherLists(const StepOutcome& outcome) const
{
    if (m_fields.isEmpty() || outcome.failure() != nullptr)
        return outcome;
    const auto& whole = std::get<QJsonObject>(std::get<StepResult>(outcome.value));
    QJsonObject result;
    for (auto field = whole.begin(); field != whole.end(); ++field) {
        if (!field->isArray() && !field->isNull())
            result.insert(field.key(), *field);
    }
    for (const QByteArray& path : m_fields.keys()) {
        if (path.split('.').size() == 1 || !result.contains(QString::fromUtf8(path.split('.').first())))
            result.insert(QString::fromUtf8(path), fieldAt(whole, path));
    }
    return {outcome.name, StepResult(result)};
}

QByteArray expectationOf(const Reply& reply)
{
    QByteArrayList words;
    for (const FlatValue& element : elementsOf(toJson(reply))) {
        const bool isMistakable =
            element
            && (element->startsWith('(') || *element == "nil" || *element == "null" || element->contains("..")
                || element->contains('<') || element->contains('>') || *element == "#");
        words << (element ? (isMistakable ? toQuoted(*element) : toWord(*element)).toUtf8() : "(nil)");
    }
    return words.isEmpty() ? "(empty array)" : words.join(' ');
}

} // namespace lab
