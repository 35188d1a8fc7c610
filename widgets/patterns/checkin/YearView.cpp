#include "widgets/patterns/checkin/YearView.h"

#include "models/patterns/checkin/YearModel.h"
#include "widgets/patterns/checkin/BitsView.h"
#include "widgets/theme/Paint.h"

namespace lab::checkin {

double YearView::dayPitch(int columns) const
{
    const int rows = 12 / columns;
    const double wide = static_cast<double>(viewport()->width()) / columns - 2 * monthPadding;
    const double high =
        static_cast<double>(viewport()->height()) / rows - Theme(this).px(monthNameHeight) - monthPadding;
    return std::max(2.0, std::floor(std::min(wide / 7, high / 6)));
}

int YearView::columns() const
{
    return std::max({3, 4, 2}, [this](int a, int b) { return dayPitch(a) < dayPitch(b); });
}

QRect YearView::visualRect(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const int across = columns();
    const int width = viewport()->width() / across;
    const int needed = qRound(Theme(this).px(monthNameHeight) + 6 * dayPitch(across) + monthPadding);
    const int pitch = std::min(viewport()->height() / (12 / across), needed * 5 / 4);
    return {index.row() % across * width, index.row() / across * pitch, width, needed};
}

QModelIndex YearView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    return stepped(action, 1, columns());
}

void YearView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(this);
    const Colors& colors = theme.colors();
    const double pitch = dayPitch(columns());
    const double side = pitch - (pitch > 10 ? 2 : 1);
    QPainter painter(viewport());
    for (const QModelIndex& index : topLevelRows()) {
        const QRect box = visualRect(index);
        const bool current = index == currentIndex();
        const bool unreadable = static_cast<Tone>(index.data(ToneRole).toInt()) == Tone::Danger;
        if (current || index == hoveredIndex())
            drawBox(painter, box, 6, current ? colors.accentSoft : colors.well,
                    current && hasFocus() ? colors.accentText : QColor());

        const QPointF corner(box.left() + std::round((box.width() - 7 * pitch + 1) / 2),
                             box.top() + theme.px(monthNameHeight));
        const QColor ink = unreadable ? colors.danger : (current ? colors.accentText : colors.muted);
        drawLine(painter, QRectF(corner.x(), box.top(), box.right() - corner.x(), theme.px(monthNameHeight) - 2),
                 index.data().toString(), theme.font(TextRole::Small), ink);
        if (unreadable) {
            drawIcon(painter, QRectF(corner, QSizeF(7 * pitch, 4 * pitch)), "warning", ink);
            continue;
        }
        const QDate first = index.data(YearModel::FirstDayRole).toDate();
        const auto days = index.data(YearModel::DaysRole).value<QList<int>>();
        for (int day = 1; day <= first.daysInMonth(); ++day) {
            const int place = weekColumn(first) + day - 1;
            const QPointF at = corner + QPointF(QPoint(place % 7, place / 7)) * pitch;
            drawBox(painter, QRectF(at, QSizeF(side, side)), side / 4,
                    days.contains(day) ? colors.accent : blend(colors.border, colors.line, current ? 0.4 : 0));
        }
    }
}

} // namespace lab::checkin
