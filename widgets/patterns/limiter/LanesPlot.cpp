#include "widgets/patterns/limiter/LanesPlot.h"

namespace lab::limiter {
namespace {

/// Draws one algorithm in a third of the plot's height, with the first algorithm on top.
class AlgorithmLane {
public:
    enum SeriesIndex { AllowedSeries, OverSeries, RefusedSeries };

    AlgorithmLane(Plot& plot, const Layout& layout, const Theme& theme, Algorithm algorithm)
        : m_plot(plot), m_theme(theme), m_limit(static_cast<double>(layout.limit)), m_window(secondsOf(layout.window)),
          m_floor(2 - static_cast<int>(algorithm)), m_isBucket(algorithm == Algorithm::Bucket)
    {}

    void addRequests(const std::deque<RequestLog::LoggedRequest>& entries)
    {
        // The times are taken here and not on the server, so they are a little off.
        const double span = m_window - std::min(0.1, m_window / 50);
        const double grain = (m_plot.x.to - m_plot.x.from) / 150;
        std::deque<double> allowed;
        double lastRefusal = m_plot.x.from - grain;
        for (const RequestLog::LoggedRequest& entry : entries) {
            if (!entry.allowed) {
                if (entry.time >= lastRefusal + grain) // Closer crosses would only blur.
                    m_plot.series[RefusedSeries].points << QPointF(lastRefusal = entry.time, m_floor + 0.11);
                m_refused += entry.time >= m_plot.x.from ? 1 : 0;
                continue;
            }
            allowed.push_back(entry.time);
            while (allowed.front() <= entry.time - span)
                allowed.pop_front();
            const auto count = static_cast<double>(allowed.size());
            if (entry.time < m_plot.x.from)
                continue;
            m_plot.series[isTooMany(count) ? OverSeries : AllowedSeries].points << QPointF(entry.time, heightOf(count));
            m_most = std::max(m_most, count);
        }
    }

    void addWindow(double end)
    {
        m_plot.bands.push_back(
            {QRectF(end - m_window, m_floor + 0.04, m_window, 0.92), m_theme.colors().well, m_theme.colors().line});
    }

    void addFixedWindows(const std::deque<RequestLog::LoggedRequest>& entries)
    {
        std::optional<double> last;
        for (const RequestLog::LoggedRequest& entry : entries) {
            if (entry.windowEnd && (!last || std::abs(*entry.windowEnd - *last) > m_window / 4)) {
                last = entry.windowEnd;
                addWindow(*entry.windowEnd);
            }
        }
    }

    void addTokens(const std::deque<RequestLog::LoggedRequest>& entries)
    {
        Plot::Series tokens{Plot::Look::Line, m_theme.color(KeyType::Hash), {}, Tr::tr("tokens")};
        for (const RequestLog::LoggedRequest& entry : entries) {
            if (entry.allowed)
                tokens.points << QPointF(entry.time, heightOf(static_cast<double>(entry.remaining)));
        }
        m_plot.series.push_back(tokens);
    }

    void addLabels()
    {
        const Colors& colors = m_theme.colors();
        const Plot::Axis& x = m_plot.x;
        m_plot.series.push_back({Plot::Look::Dashed,
                                 colors.muted,
                                 {{x.from, heightOf(m_limit)}, {x.to, heightOf(m_limit)}},
                                 m_floor == 0 ? Tr::tr("the limit") : QString()});
        if (m_most + m_refused == 0)
            return;
        m_plot.notes.push_back({{x.to, m_floor + 0.78},
                                Tr::tr("%1 in %2 s").arg(m_most).arg(m_window),
                                isTooMany(m_most) ? colors.danger : colors.text,
                                Qt::AlignLeft,
                                TextRole::Heading});
        m_plot.notes.push_back(
            {{x.to, m_floor + 0.3}, Tr::tr("%1 refused").arg(m_refused), colors.muted, Qt::AlignLeft});
    }

private:
    /// A full bucket and its refill add up to more than the limit by design.
    bool isTooMany(double count) const { return count > m_limit && !m_isBucket; }
    double heightOf(double count) const { return m_floor + 0.2 + 0.35 * std::min(2.0, count / m_limit); }

    Plot& m_plot;
    const Theme& m_theme;
    double m_limit;
    double m_window;
    double m_floor;
    bool m_isBucket;
    double m_most = 0;
    int m_refused = 0;
};

} // namespace

Plot lanesPlot(const RequestLog& log, const Layout& layout, const Theme& theme)
{
    const std::optional<double> latest = log.latest();
    if (!latest)
        return {.message =
                    Tr::tr("Send a request or a burst. Each goes through all three algorithms, and shows here "
                           "as allowed or refused. A program's requests show only in the figures and the table.")};

    const Colors& colors = theme.colors();
    const double window = secondsOf(layout.window);
    const double stop = *latest + std::min(60.0, 1.02 * window); // The plot stops once the window has passed.
    const double now = std::min(log.now(), stop);
    const QStringList names{Tr::tr("Fixed\nwindow"), Tr::tr("Sliding\nwindow"), Tr::tr("Token\nbucket")};
    Plot plot{.x = timeAxis(log.origin(), std::max(now, log.origin() + 1.2 * window) + 0.35 * window, 1.6 * window),
              .y = {.from = 0,
                    .to = 3,
                    .label = [names](double height) { return names.value(2 - static_cast<int>(height)); },
                    .ticks = {0.5, 1.5, 2.5},
                    .hasGrid = false},
              .series = {{Plot::Look::Dots, colors.good, {}, Tr::tr("allowed")},
                         {Plot::Look::Dots, colors.danger, {}, Tr::tr("past the limit")},
                         {Plot::Look::Crosses, colors.muted, {}, Tr::tr("refused")}},
              .isMoving = log.now() < stop};

    for (const Algorithm algorithm : algorithms) {
        AlgorithmLane lane(plot, layout, theme, algorithm);
        lane.addRequests(log.entries(algorithm));
        if (algorithm == Algorithm::Fixed)
            lane.addFixedWindows(log.entries(algorithm));
        else if (algorithm == Algorithm::Sliding)
            lane.addWindow(now);
        else
            lane.addTokens(log.entries(algorithm));
        lane.addLabels();
    }
    for (Plot::Series& series : plot.series)
        std::stable_sort(series.points.begin(), series.points.end(),
                         [](QPointF a, QPointF b) { return a.x() < b.x(); });
    return plot;
}

} // namespace lab::limiter
