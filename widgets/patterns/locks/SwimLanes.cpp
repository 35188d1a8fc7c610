#include "widgets/patterns/locks/SwimLanes.h"

#include "models/patterns/locks/Trials.h"
#include "widgets/patterns/locks/NodesView.h"

namespace lab::locks {
namespace {

constexpr double secondsInSight = 12;

/// Returns the height of the middle of a client's lane. The lanes run downwards from 0.
double heightOf(const QByteArray& client)
{
    const qsizetype lane = rivals().indexOf(client);
    return -static_cast<double>(lane < 0 ? rivals().size() : lane);
}

void addHolds(Plot& plot, const LockLog& log, double now, const Theme& theme)
{
    const Colors& colors = theme.colors();
    const LockLog::Hold* longestSoFar = nullptr;
    for (const LockLog::Hold& hold : log.holds()) {
        const QColor color = colorOf(hold.client, theme);
        const double bottom = heightOf(hold.client) - 0.32;
        if (longestSoFar != nullptr && longestSoFar->until > hold.time) {
            const double until = std::min(hold.until, longestSoFar->until);
            plot.bands.insert(plot.bands.begin(),
                              {QRectF(hold.time, -10, until - hold.time, 20), colors.dangerSoft, colors.danger});
            plot.notes.push_back({{(hold.time + until) / 2, heightOf(rivals().last())},
                                  Tr::tr("two holders"),
                                  colors.danger,
                                  Qt::AlignCenter,
                                  TextRole::Heading});
        }
        if (longestSoFar == nullptr || hold.until > longestSoFar->until)
            longestSoFar = &hold;
        plot.bands.push_back({QRectF(hold.time, bottom, hold.until - hold.time, 0.64), theme.soft(color), color});
        plot.bands.push_back({QRectF(hold.time, bottom, std::max(0.0, std::min(now, hold.until) - hold.time), 0.64),
                              blend(colors.card, color, 0.4), color});
    }
}

void addIncidents(Plot& plot, const LockLog& log, const Theme& theme)
{
    using Kind = LockEvent::Kind;
    const QMap<Kind, QString> words{
        {Kind::Crashed, Tr::tr("crashes")}, {Kind::Frozen, Tr::tr("freezes")}, {Kind::Woke, Tr::tr("wakes")}};
    Plot::Series refusals{Plot::Look::Crosses, theme.colors().danger, {}, Tr::tr("asked in vain")};
    for (const LockLog::Incident& incident : log.incidents()) {
        const QPointF place(incident.time, heightOf(incident.client));
        if (words.contains(incident.kind))
            plot.notes.push_back(
                {place, words[incident.kind], theme.colors().warning, Qt::AlignRight, TextRole::Strong});
        else if (incident.time >= plot.x.from)
            refusals.points << place;
    }
    plot.series.push_back(refusals);
}

} // namespace

Plot swimLanes(const LockLog& log, const Theme& theme)
{
    const std::optional<double> latest = log.latest();
    const double origin = latest ? log.origin() : 0;
    const double now = latest ? std::min(log.now(), *latest + 0.3) : 0;
    const auto isStranger = [](const auto& each) { return !rivals().contains(each.client); };
    const bool hasStrangers =
        std::ranges::any_of(log.holds(), isStranger) || std::ranges::any_of(log.incidents(), isStranger);

    Plot plot{.x = timeAxis(origin, std::max(origin + secondsInSight - 0.3, now + 1), secondsInSight),
              .y = {heightOf(hasStrangers ? QByteArray() : rivals().last()) - 0.5, 0.5,
                    [](double height) {
                        return rivalAt(height).isEmpty() ? Tr::tr("others") : QString::fromUtf8(rivalAt(height));
                    }},
              .isMoving = latest && now < *latest + 0.3};
    for (int lane = static_cast<int>(rivals().size()); lane >= 0; --lane)
        plot.y.ticks << -lane;
    addHolds(plot, log, now, theme);
    addIncidents(plot, log, theme);
    return plot;
}

QByteArray rivalAt(double height)
{
    return rivals().value(qRound(-height));
}

} // namespace lab::locks
