#pragma once

#include "models/actions/Context.h"
#include "models/layout/KeyTemplate.h"

namespace lab::discovery {

/// The text that each key of a group has at one of the places where their names may differ.
using NameColumn = QByteArrayList;

/// Neighbouring columns that can be read as a date.
struct DateReading {
    KeyTemplate::Dating dating = KeyTemplate::Dating::None;
    size_t first = 0;
    QByteArrayList formats; ///< The format of each column from `first` on, such as `yyyy`.

    bool covers(size_t column) const { return column >= first && column < first + formats.size(); }
};

/// Returns each way to read the columns as a date, the likeliest first. `2021:01:7` is a day, and also a month and an
/// id: only the values can tell.
std::vector<DateReading> dateReadings(const std::vector<NameColumn>& columns);

/// A column that numbers the windows of a rate limiter.
struct WindowReading {
    enum class Numbering { Index, Start, Other };

    size_t column = 0;
    Numbering numbering = Numbering::Other;
    qint64 seconds = 0; ///< The length of a window, or 0 if the numbers do not tell.
};

/// Finds the last column that numbers windows of time near `now`.
std::optional<WindowReading> windowReading(const std::vector<NameColumn>& columns, Instant now);

} // namespace lab::discovery
