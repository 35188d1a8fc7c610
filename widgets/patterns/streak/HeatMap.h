#pragma once

#include "models/patterns/streak/DaysModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::streak {

/// Draws a year with a column for each week, and outlines the longest and current runs. A click or Space toggles a day.
class HeatMap : public DrawnView {
    Q_OBJECT

public:
    explicit HeatMap(DaysModel& days, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    QSize sizeHint() const override;

signals:
    /// Emitted with -1 for Page Up and 1 for Page Down.
    void yearStepped(int years);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int weeks = 54;
    static constexpr double labelHeight = 19;
    static constexpr int outlineRoom = 2;

    /// Returns the day's cell, including its share of the gaps between cells.
    QRect cellOf(QDate day) const;
    void paintDay(QPainter& painter, const QModelIndex& index, const Theme& theme) const;
    /// Outlines a run, and places its label so that it does not overlap `taken`. Returns the label's rectangle.
    QRectF paintRun(QPainter& painter, const Run& run, const QString& label, const QPen& pen,
                    const QRectF& taken) const;

    DaysModel& m_days;
};

} // namespace lab::streak
