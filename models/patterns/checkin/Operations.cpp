#include "models/patterns/checkin/Operations.h"

namespace lab::checkin {
namespace {

/// Returns the length of the longest run of ones. Each round shortens every run by one.
qint64 longestRun(quint64 bits)
{
    qint64 rounds = 0;
    for (; bits != 0; ++rounds)
        bits &= bits >> 1;
    return rounds;
}

} // namespace

bool setDay(Context& context, const Layout& layout, const QByteArray& user, QDate day, bool on)
{
    const bool wasOn = context.redis.call("SETBIT", layout.monthKey(user, day), layout.offsetOf(day), on).toBool();
    return wasOn != on;
}

bool getDay(Context& context, const Layout& layout, const QByteArray& user, QDate day)
{
    return context.redis.call("GETBIT", layout.monthKey(user, day), layout.offsetOf(day)).toBool();
}

Command bitsRead(const Layout& layout, const QByteArray& user, Month month)
{
    return Command("BITFIELD_RO", layout.monthKey(user, month.first), "GET", 'u' + QByteArray::number(month.days()),
                   layout.offsetOf(month.first));
}

QList<int> daysIn(qint64 bits, Month month)
{
    QList<int> days;
    for (int day = 1; day <= month.days(); ++day) {
        if (((bits >> (month.days() - day)) & 1) != 0)
            days << day;
    }
    return days;
}

MonthReads monthReads(Context& context, const Layout& layout, const QByteArray& user, Month month)
{
    const QByteArray key = layout.monthKey(user, month.first);
    const bool countsInBits = context.redis.hasBitRanges(key);
    const int first = layout.offsetOf(month.first);
    const int last = first + month.days() - 1;
    const QByteArrayList range = countsInBits
                                     ? QByteArrayList{QByteArray::number(first), QByteArray::number(last), "BIT"}
                                     : QByteArrayList{QByteArray::number(first / 8), QByteArray::number(last / 8)};
    return {bitsRead(layout, user, month), Command("BITCOUNT", key, range), Command("BITPOS", key, 1, range)};
}

MonthSummary summarise(Context& context, const Layout& layout, const QByteArray& user, Month month)
{
    const MonthReads reads = monthReads(context, layout, user, month);
    const Replies replies = context.redis.pipeline({reads.bits, reads.count, reads.first});
    const qint64 bits = replies[0][0].toInteger();
    const QList<int> days = daysIn(bits, month);
    // Redis 6.2 counts in whole bytes, so its answers may take in bits that are not this month's.
    return {.days = days,
            .count = std::min<qint64>(replies[1].toInteger(), days.size()),
            .first = days.isEmpty() ? std::nullopt : std::optional<qint64>(days.first()),
            .longest = longestRun(static_cast<quint64>(bits)),
            .bits = bits};
}

} // namespace lab::checkin
