#pragma once

#include "models/base/ValueSyntax.h"
#include "models/layout/Settings.h"

namespace lab {

/// The unit of the Unix times that an application stores as scores.
enum class TimeUnit { Seconds, Milliseconds, Microseconds };

template <>
struct ValueSyntax<TimeUnit> : ChoiceSyntax<TimeUnit> {
    static constexpr const char* hint = "seconds|milliseconds|microseconds";
};

constexpr qint64 perSecond(TimeUnit unit)
{
    return unit == TimeUnit::Seconds ? 1 : (unit == TimeUnit::Milliseconds ? 1000 : 1'000'000);
}

/// Returns the unit in which the number is a Unix time from 2001 to 2096, if there is one.
inline std::optional<TimeUnit> unitOfTime(double number)
{
    for (const TimeUnit unit : {TimeUnit::Seconds, TimeUnit::Milliseconds, TimeUnit::Microseconds}) {
        if (const double seconds = number / static_cast<double>(perSecond(unit)); seconds >= 1e9 && seconds < 4e9)
            return unit;
    }
    return std::nullopt;
}

/// Returns an instant as a Unix time in this unit.
inline qint64 countOf(Instant instant, TimeUnit unit)
{
    return instant.time_since_epoch().count() / (perSecond(TimeUnit::Microseconds) / perSecond(unit));
}

inline Setting::Choice choiceOfUnit()
{
    return {ValueSyntax<TimeUnit>::names(), true};
}

} // namespace lab
