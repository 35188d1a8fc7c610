#pragma once

#include "models/patterns/counters/CountersModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::counters {

/// A tile for each counter, with its rate as a line. Its buttons, or the keys + and -, count; a double click edits.
class TilesView : public DrawnView {
    Q_OBJECT

public:
    explicit TilesView(CountersModel& counters, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    /// Of the button that adds `by`, which is 1 or -1.
    QRect buttonRect(const QModelIndex& index, int by) const;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QSize minimumSizeHint() const override;

protected:
    void rebuild() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const;
    QSize pitch() const;
    /// Gives whether there is a button at this point.
    bool pressButtonAt(QPoint point);
    void paintTile(QPainter& painter, const QModelIndex& index, const Theme& theme) const;
    void paintRate(QPainter& painter, const QRectF& rect, const QByteArray& name, const Theme& theme) const;

    CountersModel& m_counters;
};

/// With digit grouping while a double is exact.
QString amountText(double amount);

} // namespace lab::counters
