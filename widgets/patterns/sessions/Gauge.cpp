#include "widgets/patterns/sessions/Gauge.h"

#include "models/base/Tr.h"
#include "widgets/theme/Paint.h"

namespace lab::sessions {

Gauge::Gauge(QWidget* parent) : QAbstractButton(parent)
{
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Scroll to the sessions that cleaning takes first"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void Gauge::present(qint64 count, qint64 limit)
{
    m_count = count;
    m_limit = limit;
    setText(count > limit ? tr("Limit %1: %2 over").arg(grouped(limit), grouped(count - limit))
                          : tr("Limit %1: %2 free").arg(grouped(limit), grouped(limit - count)));
}

void Gauge::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QPainter painter(this);
    const bool over = m_count > m_limit;
    drawLine(painter, QRectF(0, -2, width(), theme.px(18)), text(), theme.font(TextRole::Small),
             over ? colors.warning : colors.muted);

    const QRectF track(0, theme.px(25), width(), theme.px(13));
    const double end = std::max({1.0, static_cast<double>(m_limit) * 1.15, static_cast<double>(m_count)});
    const auto upTo = [&](qint64 count) {
        return QRectF(track.topLeft(), QSizeF(track.width() * static_cast<double>(count) / end, track.height()));
    };
    const QRectF allowed = upTo(std::min(m_count, m_limit));
    drawBox(painter, track, 4, colors.well, hasFocus() ? colors.accentText : QColor());
    if (over)
        drawBox(painter, upTo(m_count).united(allowed.adjusted(0, 0, 4, 0)), 4, colors.danger);
    painter.setClipRect(allowed);
    drawBox(painter, upTo(m_count), 4, theme.color(KeyType::SortedSet));
    painter.setClipping(false);
    painter.fillRect(QRectF(std::round(upTo(m_limit).right()) - 1, track.top() - 4, 2, track.height() + 8),
                     colors.text);
}

} // namespace lab::sessions
