#pragma once

#include "models/actions/Context.h"
#include "models/actions/ResultFields.h"
#include "models/layout/Settings.h"

namespace lab::streak {

struct Layout {
    explicit Layout(const Settings& settings)
        : keys(settings.keyTemplate("streak.key")), launch(settings.date("streak.launch"))
    {}

    KeyTemplate keys;
    QDate launch; ///< The day of bit 0.
};

/// Marked days in a row.
struct Run {
    QDate from;
    qint64 days = 0;

    bool covers(QDate day) const { return day >= from && from.daysTo(day) < days; }
    bool operator==(const Run&) const = default;
    LAB_RESULT_FIELDS(from, days)
};

struct Runs {
    std::vector<Run> all; ///< Every run, oldest first.
    Run longest;          ///< The longest run, or the first of several that are as long.
    Run current;          ///< The run that reaches today or yesterday.
};

/// One BITPOS of a walk, with its reply.
struct Hop {
    Command command;
    bool seeksOne = true;
    qint64 from = 0;
    qint64 found = 0; ///< The offset of the bit, or -1 if there is none.

    int bit() const { return seeksOne ? 1 : 0; }
    LAB_RESULT_FIELDS(bit(), from, found)
};

/// The BITPOS calls and the result of walk().
struct RunWalk {
    std::vector<Hop> hops;
    qint64 longest = 0; ///< The length of the longest run, in days.
    qint64 end = 0;     ///< The offset after the string's last bit.

    LAB_RESULT_FIELDS(longest, hops)
};

/// Marks or clears one day, and tells whether that changed it.
bool mark(Context& context, const Layout& layout, const QByteArray& user, QDate day, bool on);

/// Returns the command that reads the bytes whose bits are days of the calendar.
Command bitsRead(const Layout& layout, const QByteArray& user);
Runs runsIn(const QByteArray& bytes, QDate launch, QDate today);

/// Finds the longest run without reading the string: to the next 1, to the next 0, and so on.
RunWalk walk(Context& context, const Layout& layout, const QByteArray& user);

} // namespace lab::streak
