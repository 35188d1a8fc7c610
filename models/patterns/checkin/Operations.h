#pragma once

#include "models/actions/Context.h"
#include "models/actions/ResultFields.h"
#include "models/layout/Settings.h"

/// Check-ins are a bitmap for each user and month, with one bit for each day. These functions block, so they run on a
/// worker's thread.
namespace lab::checkin {

/// The pattern's settings, read once: which key and which bit hold a day.
struct Layout {
    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("checkin.key")), firstBit(static_cast<int>(settings.count("checkin.firstBit")))
    {}
    QByteArray monthKey(const QByteArray& user, QDate day) const { return keys.key(user, day); }

    bool isYearly() const { return keys.dating() == KeyTemplate::Dating::Year; }
    int offsetOf(QDate day) const { return (isYearly() ? day.dayOfYear() : day.day()) - 1 + firstBit; }
    /// Returns the offset after the last day of the key that holds `day`.
    int endOf(QDate day) const { return (isYearly() ? day.daysInYear() : day.daysInMonth()) + firstBit; }

    KeyTemplate keys;
    int firstBit; ///< The bit of a key's first day: 0, or 1 in some applications.
};

/// The figures of one month. They count only the month's own bits, as a bit past its end is not a day.
struct MonthSummary {
    QList<int> days; ///< The marked days, from 1.
    qint64 count = 0;
    std::optional<qint64> first; ///< The first marked day, if there is one.
    qint64 longest = 0;          ///< The length of the longest run of marked days.
    qint64 bits = 0;             ///< The month as one number, in which the first day is the highest bit.

    LAB_RESULT_FIELDS(days, count, first, longest, bits)
};

/// The three commands behind a MonthSummary, which the pane shows beside its figures.
struct MonthReads {
    Command bits;
    Command count;
    Command first;
};

/// Marks or clears one day, and returns whether that changed it.
bool setDay(Context& context, const Layout& layout, const QByteArray& user, QDate day, bool on);
bool getDay(Context& context, const Layout& layout, const QByteArray& user, QDate day);

/// Returns the command that reads a month's days as one number.
Command bitsRead(const Layout& layout, const QByteArray& user, Month month);
/// Returns the marked days in the reply to bitsRead().
QList<int> daysIn(qint64 bits, Month month);
/// Returns the reads for a month. Their ranges are in bits where the server has that, and in whole bytes otherwise.
MonthReads monthReads(Context& context, const Layout& layout, const QByteArray& user, Month month);
MonthSummary summarise(Context& context, const Layout& layout, const QByteArray& user, Month month);

} // namespace lab::checkin
