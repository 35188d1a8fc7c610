#include "models/patternkit/recognition/Dates.h"

#include "models/base/Bytes.h"
#include "models/layout/TimeUnit.h"
#include "models/layout/ValueHeuristics.h"

#include <numeric>

namespace lab::discovery {

using namespace heuristics;

namespace {

using Dating = KeyTemplate::Dating;

constexpr double nearlyAll = 0.9;
constexpr qint64 secondsPerDay = 86'400;

bool isYear(int year)
{
    return year >= 1995 && year < 2060;
}

/// Returns `yyyy`, `MM`, `M`, `dd` or `d`, or nothing if the column cannot be that part of a date.
QByteArray partFormat(const NameColumn& column, char part)
{
    const auto isPart = [part](const QByteArray& text) {
        const int number = isNumber(text) ? text.toInt() : 0;
        return part == 'y' ? text.size() == 4 && isYear(number)
                           : text.size() <= 2 && number >= 1 && number <= (part == 'M' ? 12 : 31);
    };
    if (shareOf(column, isPart) < nearlyAll)
        return {};
    return {part == 'y'
                ? 4
                : (std::any_of(column.begin(), column.end(), [](const QByteArray& text) { return text.size() == 1; })
                       ? 1
                       : 2),
            part};
}

std::optional<DateReading> inParts(const std::vector<NameColumn>& columns, size_t first, const QByteArray& order)
{
    DateReading reading{order.contains('d') ? Dating::Day : (order.contains('M') ? Dating::Month : Dating::Year),
                        first};
    for (const char part : order) {
        const size_t index = first + reading.formats.size();
        reading.formats << (index < columns.size() ? partFormat(columns[index], part) : QByteArray());
        if (reading.formats.last().isEmpty())
            return std::nullopt;
    }
    // December does not show whether January has a zero, but the days do; and the other way round.
    const auto showsZero = [&](qsizetype part) {
        return shareOf(columns[first + part], [](const QByteArray& text) { return text.startsWith('0'); }) > 0;
    };
    for (qsizetype part = 0; part < order.size() && (reading.formats.contains("M") || reading.formats.contains("d"));
         ++part) {
        if (reading.formats[part].size() == 2 && !showsZero(part))
            reading.formats[part].chop(1);
    }
    return reading;
}

bool isWrittenAs(const NameColumn& column, const QByteArray& format)
{
    return shareOf(column,
                   [&](const QByteArray& text) {
                       const auto part = [&](const char* letters) {
                           return format.contains(letters)
                                      ? text.mid(format.indexOf(letters), qsizetype(qstrlen(letters))).toInt()
                                      : 1;
                       };
                       return text.size() == format.size() && isNumber(text) && isYear(part("yyyy"))
                              && QDate::isValid(part("yyyy"), part("MM"), part("dd"));
                   })
           >= nearlyAll;
}

/// Returns `unix` with the time zone in which all the numbers are midnights, or nothing if there is no such zone.
QByteArray midnightFormat(const NameColumn& column)
{
    constexpr qint64 finestZone = 900;
    const qint64 afterUtc = column.first().toLongLong() % secondsPerDay;
    const auto isMidnight = [&](const QByteArray& text) {
        return unitOfTime(text.toDouble()) == TimeUnit::Seconds && text.toLongLong() % secondsPerDay == afterUtc;
    };
    if (afterUtc % finestZone != 0 || shareOf(column, isMidnight) < nearlyAll
        || (afterUtc != 0 && column.count(column.first()) == column.size()))
        return {};
    const bool isWest = 2 * afterUtc < secondsPerDay;
    const qint64 minutes = (isWest ? afterUtc : secondsPerDay - afterUtc) / 60;
    if (minutes == 0)
        return "unix";
    return (isWest ? "unix-" : "unix+") + QByteArray::number(minutes / 60)
           + (minutes % 60 != 0 ? ':' + QByteArray::number(minutes % 60) : QByteArray());
}

std::optional<WindowReading> asWindows(const NameColumn& column, qint64 now)
{
    if (shareOf(column, isNumber) < 1)
        return std::nullopt;
    std::vector<qint64> numbers;
    for (const QByteArray& text : sortedUnique(column))
        numbers.push_back(text.toLongLong());
    const auto range = std::minmax_element(numbers.begin(), numbers.end());
    const qint64 first = *range.first;
    const qint64 last = *range.second;
    if (std::abs(first - now) < 2 * secondsPerDay && std::abs(last - now) < 2 * secondsPerDay) {
        const qint64 step =
            std::accumulate(numbers.begin(), numbers.end(), qint64{0},
                            [&](qint64 shared, qint64 number) { return std::gcd(shared, number - first); });
        return WindowReading{0, WindowReading::Numbering::Start, step};
    }
    for (const qint64 seconds : {2, 5, 10, 15, 20, 30, 60, 120, 180, 300, 600, 900, 1800, 3600, 86'400}) {
        const qint64 slack = std::max<qint64>(3, 3600 / seconds);
        if (first >= now / seconds - 24 * slack && last <= now / seconds + slack)
            return WindowReading{0, WindowReading::Numbering::Index, seconds};
    }
    // Windows also show as a few large numbers in a row, each shared by several clients.
    constexpr qint64 large = 100'000;
    const bool areShared = 2 * std::ssize(numbers) <= column.size();
    return first >= large && last - first <= 3600 && areShared ? std::optional(WindowReading()) : std::nullopt;
}

} // namespace

std::vector<DateReading> dateReadings(const std::vector<NameColumn>& columns)
{
    std::vector<DateReading> readings;
    for (size_t index = 0; index < columns.size(); ++index) {
        if (shareOf(columns[index], isNumber) < nearlyAll)
            continue;
        for (const char* format : {"yyyyMMdd", "ddMMyyyy", "MMddyyyy", "yyyyMM", "MMyyyy"}) {
            if (isWrittenAs(columns[index], format)) {
                readings.push_back({qstrlen(format) == 8 ? Dating::Day : Dating::Month, index, {format}});
                break;
            }
        }
        if (const QByteArray format = midnightFormat(columns[index]); !format.isEmpty())
            readings.push_back({Dating::Day, index, {format}});
    }
    // Where an id can be read as a month too, the date is more likely the last.
    if (std::all_of(readings.begin(), readings.end(),
                    [](const DateReading& reading) { return reading.dating == Dating::Month; }))
        std::reverse(readings.begin(), readings.end());
    for (const char* order : {"yMd", "dMy", "Mdy", "yM", "My", "y"}) {
        for (size_t index = 0; index < columns.size(); ++index) {
            if (const std::optional<DateReading> reading = inParts(columns, index, order))
                readings.push_back(*reading);
        }
    }
    return readings;
}

std::optional<WindowReading> windowReading(const std::vector<NameColumn>& columns, Instant now)
{
    for (size_t index = columns.size(); index-- > 0;) {
        if (std::optional<WindowReading> reading = asWindows(columns[index], countOf(now, TimeUnit::Seconds))) {
            reading->column = index;
            return reading;
        }
    }
    return std::nullopt;
}

} // namespace lab::discovery
