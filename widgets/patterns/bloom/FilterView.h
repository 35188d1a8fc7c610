#pragma once

#include "models/patterns/bloom/BitsModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::bloom {

/// Draws a filter's bits as a grid. Above it is an item with a box for each hash, from which a line leads to the bit
/// that the hash picks. A click, Space or Return flips a bit.
class FilterView : public DrawnView {
    Q_OBJECT

public:
    explicit FilterView(BitsModel& bits);

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grid {
        QPoint origin;
        int columns = 1;
        int pitch = 1; ///< The distance between two cells, in pixels.

        QRect cell(int bit) const;
    };

    /// Returns the grid with the largest cells that fit.
    Grid grid() const;
    void drawBits(QPainter& painter, const Grid& cells, const Theme& theme) const;
    void drawItem(QPainter& painter, const Grid& cells, const Theme& theme) const;
    void flip(const QModelIndex& index);

    BitsModel& m_bits;
};

} // namespace lab::bloom
