#include "widgets/patterns/checkin/BitsView.h"

#include "widgets/theme/Paint.h"

#include <QMouseEvent>

namespace lab::checkin {

void BitsView::pointAt(const QModelIndex& index)
{
    if (std::exchange(m_pointed, index) != index)
        redraw();
}

void BitsView::drawRing(QPainter& painter, const QModelIndex& index, double radius) const
{
    QColor ring = Theme(this).colors().ring;
    ring.setAlphaF(index == m_pointed ? 1 : static_cast<float>(flash(index)));
    if (ring.alpha() > 0)
        drawBox(painter, QRectF(visualRect(index)).adjusted(-ringRoom, -ringRoom, ringRoom, ringRoom), radius + 2, {},
                ring, 2.5);
}

void BitsView::toggleDay(const QModelIndex& index)
{
    model()->setData(index, static_cast<int>(isOn(index) ? Qt::Unchecked : Qt::Checked), Qt::CheckStateRole);
}

void BitsView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid()) {
        setCurrentIndex(index);
        toggleDay(index);
    }
}

void BitsView::mouseMoveEvent(QMouseEvent* /*event*/)
{
    viewport()->setCursor(hoveredIndex().flags().testFlag(Qt::ItemIsUserCheckable) ? Qt::PointingHandCursor
                                                                                   : Qt::ArrowCursor);
}

void BitsView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return)
        toggleDay(currentIndex());
    else
        DrawnView::keyPressEvent(event);
}

} // namespace lab::checkin
