#pragma once

#include "models/actions/Context.h"
#include "models/actions/ResultFields.h"
#include "models/layout/Settings.h"

namespace lab::checkin {

struct Layout {
    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("checkin.key")), firstBit(static_cast<int>(settings.count("checkin.firstBit")))
    {}
    QByteArray monthKey(const QByteArray& user, QDate day) const { return keys.key(user, day); }

    bool isYearly() const { return keys.dating() == KeyTemplate::Dating::Year; }
    int offsetOf(QDate day) const { return (isYearly() ? day.dayOfYear() : day.day()) - 1 + firstBit; }
    /// The offset after the last day of the key that holds `day`.
    int endOf(QDate day) const { return (isYearly() ? day.daysInYear() : day.daysInMonth()) + firstBit; }

    KeyTemplate keys;
    int firstBit;
};

/// Over the month's own bits: one past its end is not a day.
struct MonthSummary {
    QList<int> days;
    qint64 count = 0;
    std::optional<qint64> first;
    qint64 longest = 0;
    qint64 bits = 0; ///< the first day is the highest bit

    LAB_RESULT_FIELDS(days, count, first, longest, bits)
};

/// The reads behind a MonthSummary.
struct MonthReads {
    Command bits;
    Command count;
    Command first;
};

/// Marks or clears one day.
bool setDay(Context& context, const Layout& layout, const QByteArray& user, QDate day, bool on);
bool getDay(Context& context, const Layout& layout, const QByteArray& user, QDate day);

/// The month's days as one number.
Command bitsRead(const Layout& layout, const QByteArray& user, Month month);
/// The days in the reply to bitsRead().
QList<int> daysIn(qint64 bits, Month month);
MonthReads monthReads(Context& context, const Layout& layout, const QByteArray& user, Month month);
MonthSummary summarise(Context& context, const Layout& layout, const QByteArray& user, Month month);

} // namespace lab::checkin
