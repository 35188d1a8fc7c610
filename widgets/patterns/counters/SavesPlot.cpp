#include "widgets/patterns/counters/SavesPlot.h"

#include "widgets/patterns/counters/TilesView.h"

namespace lab::counters {

Plot savesPlot(const Counter* counter, const std::vector<SavedValue>& history, const Theme& theme)
{
    if (counter == nullptr)
        return {.message = Tr::tr("Select a counter to see its saves.")};
    if (history.empty() || history.back().name != counter->name)
        return {.message =
                    Tr::tr("This counter has never been saved. A server without persistence would lose all of it.")};

    // Heights count from the last save, as a double cannot tell the largest values apart.
    const Colors& colors = theme.colors();
    const qint64 base = history.back().value;
    const auto saves = static_cast<double>(history.size());
    const double unsaved = difference(counter->value().value_or(base), base);
    QList<QPointF> points;
    QMap<double, QString> heights{{unsaved, grouped(counter->value().value_or(base))}};
    for (const SavedValue& saved : history) {
        points << QPointF(static_cast<double>(points.size()), difference(saved.value, base));
        heights.insert(points.last().y(), grouped(saved.value));
    }
    const double reach = std::max(4.0, heights.lastKey() - heights.firstKey());
    const double nowAt = saves - 1 + std::max(1.0, saves / 2);

    Plot plot{.x = {-0.06 * nowAt,
                    nowAt * 1.04,
                    [history, nowAt](double x) {
                        return x == nowAt ? Tr::tr("now") : history.at(static_cast<size_t>(x)).at.toString("HH:mm:ss");
                    },
                    {nowAt}},
              .y = {heights.firstKey() - reach * 0.2,
                    heights.firstKey() + reach * 1.2,
                    [heights](double y) { return heights.value(y); },
                    {heights.firstKey(), heights.lastKey()}},
              .series = {{Plot::Look::Steps, colors.good, points + QList{QPointF(nowAt, 0)}},
                         {Plot::Look::Dots, colors.good, points, Tr::tr("saved in SQLite")}}};
    plot.x.hasGrid = false;
    for (qsizetype save = points.size() - 1; save >= 0; save -= 1 + points.size() / 4)
        plot.x.ticks.prepend(static_cast<double>(save));
    if (counter->value())
        plot.series.push_back({Plot::Look::Dots, theme.color(KeyType::String), {{nowAt, unsaved}}, Tr::tr("in Redis")});

    const double middle = (saves - 1 + nowAt) / 2;
    const bool isHigh = plot.y.to - std::max(0.0, unsaved) < std::min(0.0, unsaved) - plot.y.from;
    Plot::Note note{{middle, isHigh ? std::min(0.0, unsaved) : std::max(0.0, unsaved)},
                    counter->value() ? Tr::tr("All is saved") : Tr::tr("Gone from Redis"),
                    colors.muted,
                    isHigh ? Qt::AlignBottom : Qt::AlignTop,
                    TextRole::Heading};
    if (unsaved != 0) {
        plot.bands = {{QRectF(QPointF(saves - 1, 0), QPointF(nowAt, unsaved)), colors.dangerSoft, colors.danger}};
        note.text = (unsaved > 0 ? Tr::tr("%1 not saved yet") : Tr::tr("%1 below the last save"))
                        .arg(amountText(std::abs(unsaved)));
        note.color = colors.danger;
    }
    if (std::abs(unsaved) > reach * 0.45) {
        note.at.setY(unsaved / 2);
        note.side = Qt::AlignCenter;
    }
    plot.notes = {note};
    return plot;
}

} // namespace lab::counters
