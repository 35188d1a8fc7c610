#pragma once

#include "widgets/views/DrawnView.h"

#include <QDate>

namespace lab::checkin {

/// A view of a MonthModel in which a click or Space flips a bit. Two of them point at the same bit together.
class BitsView : public DrawnView {
    Q_OBJECT

public:
    /// Left free around each bit.
    static constexpr int ringRoom = 3;

    using DrawnView::DrawnView;

    void pointAt(const QModelIndex& index);

protected:
    static bool isOn(const QModelIndex& index) { return index.data(Qt::CheckStateRole).toInt() == Qt::Checked; }
    /// Rings a bit that is pointed at or has just changed.
    void drawRing(QPainter& painter, const QModelIndex& index, double radius) const;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void flip(const QModelIndex& index);

    QPersistentModelIndex m_pointed;
};

/// The column of a day in a calendar whose weeks start on Monday, from 0.
inline int weekColumn(QDate day)
{
    return day.dayOfWeek() - 1;
}

} // namespace lab::checkin
