#pragma once

#include "models/patterns/streak/DaysModel.h"
#include "widgets/theme/Theme.h"

#include <QWidget>

namespace lab::streak {

/// Draws a few rows of the bitmap, with an arc for each BITPOS. A click flips a bit.
class WalkView : public QWidget {
    Q_OBJECT

public:
    explicit WalkView(DaysModel& days, QWidget* parent = nullptr);

    /// Shows a walk with its first `made` hops drawn as made, and the last of those highlighted.
    void present(const RunWalk& walk, size_t made);
    /// Scrolls until this bit is visible.
    void bringIntoSight(qint64 offset);
    /// Returns the bit's box, or an empty rectangle if it is scrolled out of view.
    QRectF rectOf(qint64 offset) const;

    QSize minimumSizeHint() const override { return {0, Theme(this).px(leastRowHeight)}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr qint64 bitsInRow = 40;
    static constexpr double leastRowHeight = 62;

    int rows() const { return std::clamp(height() / Theme(this).px(leastRowHeight), 1, 4); }
    /// Returns where a bit would be if this row went on past both edges.
    QRectF placeInRow(int row, qint64 offset) const;
    void paintBits(QPainter& painter, int row, const Theme& theme) const;
    void paintByteLabel(QPainter& painter, const QRectF& room, qint64 offset, const Theme& theme) const;
    void paintHop(QPainter& painter, int row, size_t index, const Theme& theme) const;

    DaysModel& m_days;
    RunWalk m_walk;
    size_t m_hopsMade = 0;
    qint64 m_first = 0;  ///< The offset of the first bit in sight.
    qint64 m_wanted = 0; ///< The offset of the bit to keep in sight on a resize.
};

} // namespace lab::streak
