#include "widgets/views/Plot.h"

#include "models/base/Tr.h"

#include <cmath>

namespace lab {

Plot::Axis logarithmicAxis(double from, double to, int step, std::function<QString(double)> label)
{
    Plot::Axis axis{.from = from, .to = to, .label = std::move(label), .isLogarithmic = true};
    for (int power = static_cast<int>(std::ceil(std::log10(from))); std::pow(10, power) <= to; power += step)
        axis.ticks << std::pow(10, power);
    return axis;
}

Plot::Axis timeAxis(double origin, double end, double span)
{
    const double rough = span / 4;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough / power < 1.5 ? 1 : (rough / power < 3.5 ? 2 : 5));
    Plot::Axis axis{
        .from = end - span,
        .to = end,
        .label = [origin](double time) { return Tr::tr("%1 s").arg(std::round((time - origin) * 10) / 10, 0, 'g', 9); },
        .hasGrid = false};
    for (auto tick = static_cast<qint64>(std::max(0.0, std::ceil((axis.from - origin) / step)));
         origin + static_cast<double>(tick) * step <= end; ++tick)
        axis.ticks << origin + static_cast<double>(tick) * step;
    return axis;
}

QString compactNumber(double number)
{
    if (std::abs(number) >= 1e6)
        return Tr::tr("%1M").arg(number / 1e6, 0, 'g', 4);
    return std::abs(number) >= 1e3 ? Tr::tr("%1k").arg(number / 1e3, 0, 'g', 4) : QString::number(number, 'g', 4);
}

} // namespace lab
