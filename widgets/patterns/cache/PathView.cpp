#include "widgets/patterns/cache/PathView.h"

#include "widgets/theme/Paint.h"
#include "widgets/views/Motion.h"

namespace lab::cache {

PathView::PathView(QWidget* parent) : QWidget(parent), m_last{{}, tr("Client"), tr("click to ask")}
{
    setObjectName("path");
    setAccessibleName(m_last.headline);
    setCursor(Qt::PointingHandCursor);
    m_clock.start();
}

void PathView::show(const Answer& answer, bool isStale)
{
    const double ms = static_cast<double>(answer.taken.count()) / 1000;
    const QString detail = tr("id %1 · %2 ms").arg(answer.id).arg(ms, 0, 'f', ms < 10 ? 1 : 0);
    ++(answer.fromCache ? m_hits : m_queries);
    if (answer.fromCache) {
        start({{{Way::AskRedis, tr("GET")}},
               isStale ? tr("Stale hit") : tr("Hit"),
               detail,
               isStale ? Tone::Danger : Tone::Accent});
        return;
    }
    Journey miss{{{Way::AskRedis, tr("① GET: nil")}, {Way::Query, tr("② SELECT")}}, tr("Miss"), detail, Tone::Warning};
    if (answer.stored)
        miss.legs.push_back({Way::WriteRedis, tr("③ SET")});
    start(miss);
}

void PathView::show(const RowWritten& written)
{
    Journey write{{{Way::Query, tr("① UPDATE")}},
                  tr("Write"),
                  tr("id %1").arg(written.id),
                  written.dropped ? Tone::Accent : Tone::Danger};
    if (written.dropped)
        write.legs.push_back({Way::WriteRedis, tr("② DEL")});
    start(write);
}

void PathView::show(const StampedeResult& stampede)
{
    const qint64 clients = stampede.queries + stampede.hits;
    m_last = {{{Way::AskRedis, tr("%1 × GET").arg(clients)}, {Way::Query, tr("%1 × SELECT").arg(stampede.queries)}},
              counted(stampede.queries, tr("%1 miss"), tr("%1 misses")),
              tr("%1 at once").arg(clients),
              stampede.queries > 1 ? Tone::Danger : Tone::Accent};
    setAccessibleName(m_last.headline);
    update();
}

void PathView::start(Journey journey)
{
    constexpr size_t mostUnderWay = 40;
    m_last = journey;
    setAccessibleName(journey.headline);
    journey.startMs = m_clock.elapsed();
    if (m_underWay.size() >= mostUnderWay)
        m_underWay.pop_front();
    m_underWay.push_back(std::move(journey));
    repaintAfter(*this, frameMs);
}

void PathView::setDelay(std::chrono::milliseconds delay)
{
    if (std::exchange(m_delay, delay) != delay)
        update();
}

QRectF PathView::boxOf(int party) const
{
    const double boxWidth = width() * 0.215;
    const double boxHeight = std::min(height(), Theme(this).px(120));
    return {(width() - boxWidth) * party / 2, (height() - boxHeight) / 2, boxWidth, boxHeight};
}

QLineF PathView::lineOf(Way way) const
{
    const QRectF client = boxOf(1);
    if (way == Way::Query)
        return {client.right() + 5, client.center().y(), boxOf(2).left() - 5, client.center().y()};
    const double y = client.top() + client.height() * (way == Way::AskRedis ? 0.36 : 0.82);
    return {client.left() - 5, y, boxOf(0).right() + 5, y};
}

void PathView::paintParties(QPainter& painter, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const auto party = [&](int index, const QString& name, const QStringList& lines, const QColor& color,
                           const QColor& ink) {
        const QRectF box = boxOf(index);
        drawBox(painter, box, 10, theme.soft(color), color, 2);
        QRectF line(box.left() + 5, box.center().y() - theme.px(17 + 9.0 * static_cast<double>(lines.size())),
                    box.width() - 10, theme.px(32));
        drawLine(painter, line, name, shrunkToFit(name, theme.font(TextRole::Title), line.width(), 12), ink,
                 Qt::AlignHCenter);
        line.translate(0, theme.px(8));
        for (const QString& text : lines) {
            line.translate(0, theme.px(18));
            drawLine(painter, line, text, theme.font(TextRole::Small), colors.text, Qt::AlignHCenter);
        }
    };
    party(0, tr("Redis"), {counted(m_hits, tr("%1 hit"), tr("%1 hits"))}, theme.color(KeyType::String), colors.text);
    party(1, m_last.headline,
          m_last.legs.empty() ? QStringList{m_last.detail} : QStringList{tr("Client"), m_last.detail},
          theme.color(m_last.tone), theme.color(m_last.tone));
    party(2, tr("SQLite"),
          {counted(m_queries, tr("%1 query"), tr("%1 queries")), tr("+%1 ms delay").arg(m_delay.count())}, colors.line,
          colors.text);
}

void PathView::paintDots(QPainter& painter, const Theme& theme)
{
    constexpr double legMs = 320;
    const auto legsGone = [this](const Journey& journey) {
        return static_cast<double>(m_clock.elapsed() - journey.startMs) / legMs;
    };
    std::erase_if(m_underWay, [&](const Journey& journey) {
        return legsGone(journey) >= static_cast<double>(journey.legs.size());
    });
    int number = 0;
    for (const Journey& journey : m_underWay) {
        // Dots that set out together are spread out, so that they can be seen as a crowd.
        const double gone = std::max(0.0, legsGone(journey));
        const QPointF spread(theme.px(9) * (number / 3 % 7), theme.px(7) * (number % 3));
        const QLineF line = lineOf(journey.legs[std::min(journey.legs.size() - 1, static_cast<size_t>(gone))].way);
        drawBox(painter, around(line.pointAt(std::fmod(gone, 1)) + spread, theme.px(6)), theme.px(6),
                theme.color(journey.tone), theme.colors().card);
        ++number;
    }
    if (!m_underWay.empty())
        repaintAfter(*this, frameMs);
}

void PathView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(this);
    for (const Way way : {Way::AskRedis, Way::Query, Way::WriteRedis}) {
        const auto leg = std::ranges::find(m_last.legs, way, &Leg::way);
        const QLineF line = lineOf(way);
        const bool isLit = leg != m_last.legs.end();
        drawArrow(painter, line, isLit ? theme.color(m_last.tone) : theme.colors().border, isLit ? 3.5 : 2);
        if (isLit)
            drawLine(painter,
                     QRectF(std::min(line.x1(), line.x2()), line.y1() - theme.px(26), line.length(), theme.px(20)),
                     leg->label, theme.font(TextRole::Mono), theme.colors().text, Qt::AlignHCenter);
    }
    paintDots(painter, theme);
    paintParties(painter, theme);
}

} // namespace lab::cache
