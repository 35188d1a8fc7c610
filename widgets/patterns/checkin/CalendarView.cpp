#include "widgets/patterns/checkin/CalendarView.h"

#include "models/patterns/checkin/MonthModel.h"
#include "widgets/theme/Paint.h"

namespace lab::checkin {
namespace {

constexpr double weekdayHeight = 24;

QDate dayAt(const QModelIndex& index)
{
    return index.data(MonthModel::DayRole).toDate();
}

} // namespace

CalendarView::CalendarView(QWidget* parent) : BitsView(tr("Calendar"), parent)
{
    setLeastHeight(weekdayHeight + 6 * 23);
}

QRect CalendarView::cell(int column, int week, int weeks) const
{
    const int top = Theme(this).px(weekdayHeight);
    const auto x = [&](int edge) { return viewport()->width() * edge / 7; };
    const auto y = [&](int edge) { return top + (viewport()->height() - top) * edge / weeks; };
    return QRect(x(column), y(week), x(column + 1) - x(column), y(week + 1) - y(week))
        .adjusted(ringRoom, ringRoom, -ringRoom, -ringRoom);
}

QRect CalendarView::visualRect(const QModelIndex& index) const
{
    const QDate day = dayAt(index);
    if (!day.isValid())
        return {};
    const int before = weekColumn(Month::of(day).first);
    return cell(weekColumn(day), (before + day.day() - 1) / 7, (before + day.daysInMonth() + 6) / 7);
}

QModelIndex CalendarView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    QModelIndexList days = topLevelRows();
    days.removeIf([](const QModelIndex& index) { return !dayAt(index).isValid(); });
    if (days.isEmpty())
        return {};
    if (action == MovePageUp || action == MovePageDown)
        emit monthStepped(action == MovePageUp ? -1 : 1);
    if (action == MoveHome || action == MoveEnd)
        return action == MoveHome ? days.first() : days.last();
    const QModelIndex next = stepped(action, 1, 7);
    return days.contains(next)
               ? next
               : model()->index(std::clamp(currentIndex().row(), days.first().row(), days.last().row()), 0);
}

void CalendarView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    QPainter painter(viewport());
    for (int column = 0; column < 7; ++column) {
        const QRect below = cell(column, 0, 1);
        drawLine(painter, QRect(below.left(), 0, below.width(), theme.px(weekdayHeight)),
                 locale().dayName(column + 1, QLocale::ShortFormat), theme.font(TextRole::Small), colors.muted,
                 Qt::AlignHCenter);
    }
    for (const QModelIndex& index : topLevelRows()) {
        const QRect box = visualRect(index);
        if (box.isEmpty())
            continue;
        const bool on = isOn(index);
        const QColor ink = on ? colors.onAccent : colors.text;
        drawBox(painter, box, 8, on ? colors.accent : colors.well);
        const QRect line(box.left() + theme.px(9), box.top(), box.width() - theme.px(17),
                         std::min(box.height(), theme.px(30)));
        drawLine(painter, line.translated(0, -1), QString::number(dayAt(index).day()), theme.font(TextRole::Strong),
                 ink);
        if (on)
            drawIcon(painter, QRect(line.right() - theme.px(14), line.top(), theme.px(14), line.height()), "check",
                     ink);
        if (dayAt(index) == QDate::currentDate()) {
            const QRect foot(line.left(), box.bottom() - theme.px(22), line.width(), theme.px(20));
            if (foot.top() >= line.bottom() - theme.px(6))
                drawLine(painter, foot, tr("today"), theme.font(TextRole::Small), on ? ink : colors.muted);
            else
                painter.fillRect(QRect(line.left(), line.center().y() + theme.px(9), theme.px(16), 2), ink);
        }
        drawRing(painter, index, 8);
    }
}

} // namespace lab::checkin
