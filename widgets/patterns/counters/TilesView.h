#pragma once

#include "models/patterns/counters/CountersModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::counters {

/// Draws a tile for each counter, with a graph of its rate. A tile's buttons, or the keys + and -, add or subtract 1. A
/// double click edits the value.
class TilesView : public DrawnView {
    Q_OBJECT

public:
    explicit TilesView(CountersModel& counters, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    /// Returns the rectangle of the button that adds `by`, which is 1 or -1.
    QRect buttonRect(const QModelIndex& index, int by) const;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void rebuild() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const;
    /// Returns the distance in pixels from one tile to the next, across and down.
    QSize pitch() const;
    /// Presses the button at this point, and returns whether there is one.
    bool pressButtonAt(QPoint point);
    void paintTile(QPainter& painter, const QModelIndex& index, const Theme& theme) const;
    void paintRate(QPainter& painter, const QRectF& rect, const QByteArray& name, const Theme& theme) const;

    CountersModel& m_counters;
};

/// Formats an amount with digit grouping, or as an approximation if it is too large for a double to be exact.
QString amountText(double amount);

} // namespace lab::counters
