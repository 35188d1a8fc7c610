#include "widgets/patterns/visitors/TrendPlot.h"

namespace lab::visitors {

Plot trendPlot(const Trend& trend, int span, const Theme& theme)
{
    if (trend.points.empty())
        return {};
    const Colors& colors = theme.colors();
    const auto xOf = [](QDate day) { return static_cast<double>(day.toJulianDay()); };
    Plot plot{
        .x = {xOf(trend.points.front().day) - 0.5, xOf(trend.points.back().day) + 0.5,
              [](double day) { return QLocale().toString(QDate::fromJulianDay(std::llround(day)), Tr::tr("d MMM")); }},
        .series = {{Plot::Look::Line, theme.color(KeyType::String), {}, Tr::tr("in a day")},
                   {Plot::Look::Line, colors.accentText, {}, Tr::tr("in 7 days")},
                   {Plot::Look::Dashed, colors.muted, {}, Tr::tr("in 30 days")}}};
    plot.x.hasGrid = false;
    plot.y.to = 4;
    for (const Trend::Point& point : trend.points) {
        if (point.day.dayOfWeek() == Qt::Monday)
            plot.x.ticks << xOf(point.day);
        for (size_t line = 0; line < spans.size(); ++line) {
            const auto visitors = static_cast<double>(point.visitors[line]);
            plot.series[line].points << QPointF(xOf(point.day), visitors < 0 ? qQNaN() : visitors);
        }
    }
    // A series that has only the chosen day makes no line.
    std::erase_if(plot.series, [](const Plot::Series& line) {
        return std::count_if(line.points.begin(), line.points.end(), [](QPointF point) { return !qIsNaN(point.y()); })
               == 1;
    });
    for (const Plot::Series& line : plot.series) {
        for (const QPointF point : line.points)
            plot.y.to = std::fmax(plot.y.to, point.y() * 1.05);
    }
    plot.bands = {{QRectF(xOf(trend.chosen) + 0.5 - span, 0, span, plot.y.to), colors.accentSoft}};
    return plot;
}

} // namespace lab::visitors
