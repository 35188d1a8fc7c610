#include "models/base/ValueSyntax.h"

#include "models/base/Bytes.h"

#include <QRegularExpression>

namespace lab {
namespace {

/// Returns the match of `text`. If there is none, it refuses with `complaint`, whose `%1` it fills.
QRegularExpressionMatch requireForm(const QByteArray& text, const QRegularExpression& form, const QString& complaint)
{
    QRegularExpressionMatch match = form.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        refuse(complaint.arg(toWord(text.left(80))));
    return match;
}

} // namespace

bool ValueSyntax<bool>::parse(const QByteArray& text)
{
    return parseChoice(text, {"yes", "no"}) == 0;
}

qint64 ValueSyntax<qint64>::parse(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A\d{1,18}\z)");
    requireForm(text, form, Tr::tr("%1 is not a whole number from 0, of up to 18 digits"));
    return text.toLongLong();
}

QDate ValueSyntax<QDate>::parse(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A(\d{4})-(\d\d)-(\d\d)\z)");
    const auto match = requireForm(text, form, Tr::tr("%1 is not a date like 2021-01-06"));
    const QDate date(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    if (!date.isValid())
        refuse(Tr::tr("%1 is not a day of the calendar").arg(toText(text)));
    return date;
}

Month ValueSyntax<Month>::parse(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A(\d{4})-(\d\d)\z)");
    const auto match = requireForm(text, form, Tr::tr("%1 is not a month like 2021-01"));
    const QDate first(match.captured(1).toInt(), match.captured(2).toInt(), 1);
    if (!first.isValid())
        refuse(Tr::tr("%1 is not a month of the calendar").arg(toText(text)));
    return {first};
}

Instant ValueSyntax<Instant>::parse(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A(\d{1,11})(?:\.(\d*))?\z)");
    const auto match = requireForm(text, form, Tr::tr("%1 is not a time in Unix seconds, like 1609891200.5"));
    const QString microseconds = match.captured(1) + match.captured(2).leftJustified(6, u'0', true);
    return Instant(std::chrono::microseconds(microseconds.toLongLong()));
}

void requireWithin(const char* parameter, qint64 value, qint64 least, qint64 most)
{
    if (value < least || value > most)
        refuse(Tr::tr("%1: must be from %2 to %3").arg(parameter, grouped(least), grouped(most)));
}

qsizetype parseChoice(const QByteArray& text, const QByteArrayList& options)
{
    const qsizetype index = options.indexOf(text);
    if (index < 0)
        refuse(Tr::tr("%1 is not one of: %2").arg(toWord(text.left(80)), toText(options.join(", "))));
    return index;
}

} // namespace lab
