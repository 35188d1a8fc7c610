#include "widgets/patterns/streak/HeatMap.h"

#include "widgets/theme/Paint.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace lab::streak {

HeatMap::HeatMap(DaysModel& days, QWidget* parent) : DrawnView(tr("Days of the year"), parent), m_days(days)
{
    setModel(&days);
    setLeastHeight(2 * labelHeight + 7 * 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

QRect HeatMap::cellOf(QDate day) const
{
    const int top = Theme(this).px(labelHeight);
    const int place = QDate(day.year(), 1, 1).dayOfWeek() - 1 + day.dayOfYear() - 1;
    const auto x = [&](int week) { return outlineRoom + (viewport()->width() - 2 * outlineRoom) * week / weeks; };
    const auto y = [&](int weekday) { return top + (viewport()->height() - 2 * top) * weekday / 7; };
    return {QPoint(x(place / 7), y(place % 7)), QPoint(x(place / 7 + 1) - 1, y(place % 7 + 1) - 1)};
}

QRect HeatMap::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? cellOf(m_days.at(index).date) : QRect();
}

QSize HeatMap::sizeHint() const
{
    return {0, 2 * Theme(this).px(labelHeight) + 7 * (width() / weeks + 2)};
}

QModelIndex HeatMap::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    if (action == MovePageUp || action == MovePageDown)
        emit yearStepped(action == MovePageUp ? -1 : 1);
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return stepped(action, 7, 1);
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos()); event->button() == Qt::LeftButton && index.isValid()) {
        setCurrentIndex(index);
        m_days.toggleDay(m_days.at(index).offset);
    }
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        && currentIndex().isValid())
        m_days.toggleDay(m_days.at(currentIndex()).offset);
    else
        DrawnView::keyPressEvent(event);
}

void HeatMap::resizeEvent(QResizeEvent* event)
{
    DrawnView::resizeEvent(event);
    updateGeometry();
}

void HeatMap::paintDay(QPainter& painter, const QModelIndex& index, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const Day& day = m_days.at(index);
    const QRect cell = cellOf(day.date);
    const bool isPossible = day.offset >= 0 && day.date <= QDate::currentDate();
    const QColor fill = day.on ? colors.accent : (isPossible ? blend(colors.well, colors.border, 0.6) : colors.card);
    drawBox(painter, cell.adjusted(1, 1, -1, -1), 2.5, blend(fill, colors.ring, flash(index)),
            day.on || isPossible ? QColor() : colors.border);
    if (index == hoveredIndex() || (hasFocus() && index == currentIndex()))
        drawBox(painter, cell, 3, {}, colors.text, 1.5);
    if (day.date.day() == 1) {
        drawLine(painter, QRectF(cell.left() + 1, -2, 4.0 * cell.width(), theme.px(labelHeight)),
                 locale().standaloneMonthName(day.date.month(), QLocale::ShortFormat), theme.font(TextRole::Small),
                 colors.muted);
    }
}

QRectF HeatMap::paintRun(QPainter& painter, const Run& run, const QString& label, const QPen& pen,
                         const QRectF& taken) const
{
    if (run.days == 0)
        return {};
    QRegion cells;
    for (const Day& day : m_days.rows()) {
        if (run.covers(day.date))
            cells += cellOf(day.date);
    }
    QPainterPath outline;
    outline.addRegion(cells);
    painter.strokePath(outline.simplified(), pen);

    const Theme theme(this);
    const QFont font = theme.font(TextRole::Small);
    const QString text = counted(run.days, tr("%2: %1 day"), tr("%2: %1 days")).arg(label)
                         + (cells.isEmpty() ? tr(", in %1").arg(run.from.year()) : QString());
    QRectF rect(0, viewport()->height() - theme.px(labelHeight) + 1, textWidth(text, font) + theme.px(24),
                theme.px(labelHeight));
    rect.moveLeft(std::clamp(cells.boundingRect().center().x() - rect.width() / 2, 0.0,
                             std::max(0.0, viewport()->width() - rect.width())));
    if (rect.intersects(taken))
        rect.moveLeft(taken.left() > rect.width() ? taken.left() - rect.width() : taken.right());
    painter.setPen(pen);
    painter.drawRect(around({rect.left() + theme.px(9), rect.center().y()}, theme.px(4)));
    drawLine(painter, rect.adjusted(theme.px(19), -1, 0, -1), text, font, theme.colors().text);
    return rect;
}

void HeatMap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QModelIndex& index : topLevelRows())
        paintDay(painter, index, theme);
    const QRectF label = paintRun(painter, m_days.runs().longest, tr("longest"), QPen(theme.colors().ring, 3), {});
    paintRun(painter, m_days.runs().current, tr("current"), QPen(theme.colors().good, 2.5), label);
}

} // namespace lab::streak
