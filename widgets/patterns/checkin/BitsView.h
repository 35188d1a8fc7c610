#pragma once

#include "widgets/views/DrawnView.h"

#include <QDate>

namespace lab::checkin {

/// The base of the two views of a MonthModel, which has one row for each bit. A click, Space or Return flips a bit
/// through the model's Qt::CheckStateRole, and the model writes it to Redis.
class BitsView : public DrawnView {
    Q_OBJECT

public:
    /// The margin in pixels that is left free around each bit for its ring.
    static constexpr int ringRoom = 3;

    using DrawnView::DrawnView;

    /// Draws a ring around this bit. The pane calls it on both views, so that a day and its bit are marked together.
    void pointAt(const QModelIndex& index);

protected:
    static bool isOn(const QModelIndex& index) { return index.data(Qt::CheckStateRole).toInt() == Qt::Checked; }
    /// Draws a ring around the bit if it is pointed at or has just changed.
    void drawRing(QPainter& painter, const QModelIndex& index, double radius) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggleDay(const QModelIndex& index);

    QPersistentModelIndex m_pointed;
};

/// Returns the column of a day, from 0, in a calendar whose weeks start on Monday.
inline int weekColumn(QDate day)
{
    return day.dayOfWeek() - 1;
}

} // namespace lab::checkin
