#pragma once

#include "models/patterns/visitors/Layout.h"

namespace lab::visitors {

/// The days in a day, a week and a month.
constexpr std::array<int, 3> spans{1, 7, 30};

/// By PFCOUNT, which merges any number of days in one command. Without HyperLogLogs merging is dear, so only the
/// chosen day has its week and its month.
struct Trend {
    static constexpr int length = 45;

    struct Point {
        QDate day;
        std::array<qint64, spans.size()> visitors{}; ///< in each span that ends on that day; -1 if that is not known
    };

    std::vector<Point> points; ///< oldest first; none if no day has a key
    QDate chosen;
    QByteArrayList shards;                      ///< the further ones of that day's bitmap
    std::array<Commands, spans.size()> sources; ///< of the chosen day's point
};

/// Around the `chosen` day, or up to the latest one if that is invalid.
Trend readTrend(Context& context, const Layout& layout, const Days& days, QDate chosen);

} // namespace lab::visitors
