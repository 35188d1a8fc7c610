#pragma once

#include <QDate>

#include <chrono>

namespace lab {

using Instant = std::chrono::sys_time<std::chrono::microseconds>;

/// Unix seconds, exactly, with no trailing zeros.
QByteArray toSeconds(Instant instant);

/// By the local calendar.
QDate dayOf(Instant instant);

inline Instant systemTime()
{
    return std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
}

/// A month of the calendar.
struct Month {
    QDate first;

    static Month of(QDate day) { return {day.addDays(1 - day.day())}; }
    int days() const { return first.daysInMonth(); }
    QDate day(int number) const { return first.addDays(number - 1); }
    bool operator==(const Month&) const = default;
};

/// "4.2 s", "9:58 min", "3:20 h"
QString durationText(std::chrono::milliseconds duration);

} // namespace lab
