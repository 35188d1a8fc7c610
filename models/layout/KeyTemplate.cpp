#include "models/layout/KeyTemplate.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/base/Glob.h"

#include <QRegularExpression>

#include <algorithm>

namespace lab {
namespace {

constexpr qint64 secondsInADay = 86'400;
constexpr qint64 julianDayOf1970 = 2'440'588;

QByteArray padded(int number, const QByteArray& format)
{
    return QByteArray::number(number).rightJustified(format.size(), '0');
}

} // namespace

struct KeyTemplate::MatchedParts {
    QByteArrayView name;
    int year = 1;
    int month = 1;
    int day = 1;
    std::optional<qint64> window;
};

KeyTemplate::KeyTemplate(const QByteArray& text, std::optional<GuestKey> guest, KeyCriteria criteria)
    : m_text(text), m_criteria(std::move(criteria)), m_guest(std::move(guest))
{
    if (text.isEmpty())
        refuse(Tr::tr("a key template cannot be empty"));
    for (qsizetype position = 0; position < text.size();) {
        const qsizetype open = text.indexOf('<', position);
        addLiteral(text.mid(position, open < 0 ? -1 : open - position));
        if (open < 0)
            break;
        const qsizetype close = text.indexOf('>', open);
        if (close < 0)
            refuse(Tr::tr("%1 has a < with no >").arg(toText(text)));
        addBracketed(text.mid(open + 1, close - open - 1));
        position = close + 1;
    }
    if ((has(Field::Day) && !has(Field::Month)) || (has(Field::Month) && !has(Field::Year)))
        refuse(Tr::tr("%1 has only part of a date").arg(toText(text)));
    if (has(Field::Midnight) && has(Field::Year))
        refuse(Tr::tr("%1 has a part of the date twice").arg(toText(text)));
    if (m_guest)
        m_hiddenKey = spell(m_guest->key, m_guest->date, 0);
}

KeyTemplate KeyTemplate::unused(const QByteArray& setting)
{
    KeyTemplate keys;
    keys.m_text = setting;
    return keys;
}

void KeyTemplate::addOnce(Field field, const QByteArray& format)
{
    if (has(field))
        refuse(Tr::tr("%1 has a part of the date twice").arg(toText(m_text)));
    m_segments.push_back({field, format});
}

void KeyTemplate::addLiteral(const QByteArray& text)
{
    if (!text.isEmpty())
        m_segments.push_back({Field::Literal, text});
}

void KeyTemplate::addBracketed(const QByteArray& text)
{
    static const QRegularExpression dateFormat(R"(\A(?:(?:yyyy|MM?|dd?)[-_:/.| ]*)+\z)");
    static const QRegularExpression datePiece(R"((yyyy|MM?|dd?)([^yMd]*))");
    static const QRegularExpression midnight(R"(\Aunix(?:([-+])(1[0-4]|0?\d)(?::([0-5]\d))?)?\z)");
    const QString format = QString::fromLatin1(text);
    if (const QRegularExpressionMatch zone = midnight.match(format); zone.hasMatch() || text == "window") {
        m_utcOffset +=
            (zone.captured(1) == "-" ? -60 : 60) * (60 * zone.captured(2).toInt() + zone.captured(3).toInt());
        addOnce(zone.hasMatch() ? Field::Midnight : Field::Window, {});
        return;
    }
    if (!dateFormat.match(format).hasMatch()) {
        static const QRegularExpression misspeltDate(R"(\A(?:[yYmMdD]{2,4}[-_:/.| ]*){2,}\z)");
        if (misspeltDate.match(format).hasMatch())
            refuse(Tr::tr("<%1> is no date format, which is made of yyyy, MM or M, and dd or d").arg(format));
        if (text.isEmpty() || has(Field::Name))
            refuse(Tr::tr("%1 must have one named placeholder at most").arg(toText(m_text)));
        m_placeholder = text;
        m_segments.push_back({Field::Name, {}});
        return;
    }
    for (const QRegularExpressionMatch& segment : datePiece.globalMatch(format)) {
        const QByteArray letters = segment.captured(1).toLatin1();
        const Field field = letters[0] == 'y' ? Field::Year : (letters[0] == 'M' ? Field::Month : Field::Day);
        addOnce(field, letters);
        addLiteral(segment.captured(2).toLatin1());
    }
}

bool KeyTemplate::has(Field field) const
{
    return std::any_of(m_segments.begin(), m_segments.end(),
                       [&](const Segment& segment) { return segment.field == field; });
}

KeyTemplate::Dating KeyTemplate::dating() const
{
    if (has(Field::Midnight))
        return Dating::Day;
    if (has(Field::Month))
        return has(Field::Day) ? Dating::Day : Dating::Month;
    return has(Field::Year) ? Dating::Year : Dating::None;
}

qsizetype KeyTemplate::literalSize() const
{
    qsizetype size = 0;
    for (const Segment& segment : m_segments)
        size += segment.text.size();
    return size;
}

bool KeyTemplate::isDoubtful(const KeyParts& parts) const
{
    if (m_criteria.type == KeyType::None || !has(Field::Name) || (m_guest && parts.name == m_guest->key))
        return false;
    const auto separates = [this](char byte) {
        return byte == ':'
               || (QByteArrayView("_|./-").contains(byte)
                   && (m_text.contains(byte + QByteArray("<")) || m_text.contains(QByteArray(">") + byte)));
    };
    return isBare() || std::any_of(parts.name.begin(), parts.name.end(), separates);
}

QByteArray KeyTemplate::key(const QByteArray& name, QDate date, qint64 window) const
{
    if (!isUsed())
        refuse(Tr::tr("This needs a key that the layout does not have: %1 is not in use.").arg(toText(m_text)));
    if (name.isEmpty() && has(Field::Name))
        refuse(Tr::tr("%1: cannot be empty, as it is part of the key %2").arg(toText(m_placeholder), toText(m_text)));
    const QByteArray spelt = spell(name, date, window);
    return m_guest && spelt == m_hiddenKey ? m_guest->key : spelt;
}

QByteArray KeyTemplate::spell(const QByteArray& name, QDate date, qint64 window) const
{
    QByteArray key;
    key.reserve(m_text.size() + name.size());
    for (const Segment& segment : m_segments) {
        if (segment.field == Field::Literal)
            key += segment.text;
        else if (segment.field == Field::Name)
            key += name;
        else if (segment.field == Field::Window)
            key += QByteArray::number(window);
        else if (segment.field == Field::Midnight)
            key += QByteArray::number((date.toJulianDay() - julianDayOf1970) * secondsInADay - m_utcOffset);
        else if (segment.field == Field::Year)
            key += padded(date.year(), segment.text);
        else
            key += padded(segment.field == Field::Month ? date.month() : date.day(), segment.text);
    }
    return key;
}

QByteArrayList KeyTemplate::keysOf(const QByteArrayList& names) const
{
    QByteArrayList keys;
    for (const QByteArray& name : names)
        keys << key(name);
    return keys;
}

std::optional<KeyParts> KeyTemplate::match(const QByteArray& key) const
{
    MatchedParts found;
    const bool isGuest = m_guest && key == m_guest->key;
    if (!isUsed() || (m_guest && key == m_hiddenKey && !isGuest) || !matchFrom(0, isGuest ? m_hiddenKey : key, found))
        return std::nullopt;
    if (!isGuest && matchesAnyGlob(m_criteria.ignored, key))
        return std::nullopt;
    return KeyParts{!has(Field::Name) && m_criteria.isNamedAfterItself ? key : found.name.toByteArray(),
                    dating() != Dating::None ? QDate(found.year, found.month, found.day) : QDate(), found.window};
}

bool KeyTemplate::take(const Segment& segment, QByteArrayView text, MatchedParts& found) const
{
    if (segment.field == Field::Name) {
        found.name = text;
        return true;
    }
    const qint64 number = text.toLongLong();
    if (segment.field == Field::Window) {
        found.window = number;
        return number >= 0 && QByteArray::number(number) == text;
    }
    if (segment.field == Field::Midnight) {
        QDate::fromJulianDay(julianDayOf1970 + (number + m_utcOffset) / secondsInADay)
            .getDate(&found.year, &found.month, &found.day);
        return (number + m_utcOffset) % secondsInADay == 0 && QByteArray::number(number) == text;
    }
    int& part = segment.field == Field::Year ? found.year : (segment.field == Field::Month ? found.month : found.day);
    part = static_cast<int>(number);
    return part >= 1 && padded(part, segment.text) == text;
}

bool KeyTemplate::matchFrom(size_t index, QByteArrayView rest, MatchedParts& found) const
{
    if (index == m_segments.size())
        return rest.isEmpty() && QDate::isValid(found.year, found.month, found.day);
    const Segment& segment = m_segments[index];
    if (segment.field == Field::Literal)
        return rest.startsWith(segment.text) && matchFrom(index + 1, rest.sliced(segment.text.size()), found);

    constexpr qsizetype mostDigits = 16;
    const qsizetype digits = segment.text.isEmpty() ? mostDigits : std::max<qsizetype>(segment.text.size(), 2);
    for (qsizetype size = segment.field == Field::Name ? rest.size() : std::min(digits, rest.size()); size > 0;
         --size) {
        if (take(segment, rest.first(size), found) && matchFrom(index + 1, rest.sliced(size), found))
            return true;
    }
    return false;
}

QByteArray KeyTemplate::glob() const
{
    if (m_guest)
        return escapeGlob(prefix()) + '*';
    QByteArray glob;
    bool endsInStar = false;
    for (const Segment& segment : m_segments) {
        const bool varies = segment.field != Field::Literal;
        if (!varies || !endsInStar)
            glob += varies ? QByteArray("*") : escapeGlob(segment.text);
        endsInStar = varies;
    }
    return glob;
}

QByteArray KeyTemplate::prefix() const
{
    const QByteArray own =
        isUsed() && m_segments.front().field == Field::Literal ? m_segments.front().text : QByteArray();
    return m_guest ? own.left(std::mismatch(own.begin(), own.end(), m_guest->key.cbegin(), m_guest->key.cend()).first
                              - own.begin())
                   : own;
}

} // namespace lab
