#pragma once

#include "models/actions/Context.h"
#include "models/patterns/visitors/Layout.h"

namespace lab::visitors {

/// The days in a day, a week and a month.
constexpr std::array<int, 3> spans{1, 7, 30};

/// Daily, weekly and monthly visitors over time. They come from PFCOUNT, which merges any number of days. Without
/// HyperLogLogs merging is costly, so only the chosen day has its week and its month.
struct Trend {
    static constexpr int length = 45; ///< The number of days in `points`.

    struct Point {
        QDate day;
        /// The count for each span that ends on this day, or -1 if unknown.
        std::array<qint64, spans.size()> visitors{};
    };

    std::vector<Point> points; ///< The days, oldest first. There are none if no day has a key.
    QDate chosen;
    QByteArrayList shards;                      ///< The further shards of the chosen day's bitmap.
    std::array<Commands, spans.size()> sources; ///< The commands behind the chosen day's point.
};

/// Reads the trend around the `chosen` day, or up to the latest day if that is invalid.
Trend readTrend(Context& context, const Layout& layout, const Days& days, QDate chosen);

} // namespace lab::visitors
