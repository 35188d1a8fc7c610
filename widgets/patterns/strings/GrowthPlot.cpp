#include "widgets/patterns/strings/GrowthPlot.h"

namespace lab::strings {

Plot growthPlot(const std::vector<GrowthStep>& steps, const Theme& theme)
{
    if (steps.empty() || steps.back().allocated == 0)
        return {.message = Tr::tr("\"Measure\" appends to a scratch key, and asks for its memory after each step.")};
    const auto inMebibytes = [](qint64 bytes) { return static_cast<double>(bytes) / mebibyte; };
    const auto label = [](double size) { return size == 0 ? QString("0") : Tr::tr("%1 MB").arg(size); };
    const Colors& colors = theme.colors();
    const double end = inMebibytes(steps.back().length);
    Plot plot{.x = {0, end, label}, .y = {0, inMebibytes(steps.back().allocated) * 1.2, label}};

    QList<QPointF> measured;
    QList<QPointF> rule;
    qint64 before = 0;
    for (const GrowthStep& step : steps) {
        const QPointF point(inMebibytes(step.length), inMebibytes(step.allocated));
        measured << point;
        if (std::exchange(before, step.allocated) == step.allocated)
            continue;
        if (!rule.isEmpty())
            rule << QPointF(point.x(), rule.last().y());
        rule << QPointF(point.x(), inMebibytes(roomByTheRule(step.length)));
        // One note for the last doubling, and one for the last growth after that.
        const bool doubles = step.length < mebibyte;
        plot.notes.resize(std::min<size_t>(plot.notes.size(), doubles ? 0 : 1));
        plot.notes.push_back({point, doubles ? Tr::tr("used × 2") : Tr::tr("used + 1 MB"), colors.accentText,
                              Qt::AlignTop, TextRole::Strong});
    }
    rule << QPointF(end, rule.last().y());
    plot.series = {{Plot::Look::Steps, theme.color(KeyType::String), measured, Tr::tr("allocated")},
                   {Plot::Look::Dashed, colors.accentText, rule, Tr::tr("the rule")},
                   {Plot::Look::Line, colors.line, {{0, 0}, {end, end}}, Tr::tr("used")}};
    return plot;
}

} // namespace lab::strings
