#pragma once

#include "widgets/views/DrawnView.h"

class QCustomPlot;

namespace lab::leaderboard {

/// The rows of a LeadersModel as bars that glide to their ranks. Dragging a bar, or Left and Right, sets its score.
class BarChart : public DrawnView {
    Q_OBJECT

public:
    explicit BarChart(QWidget* parent = nullptr);

    /// The bar itself, or for the member's column its name.
    QRect visualRect(const QModelIndex& index) const override;
    /// Anywhere along a bar's row counts.
    QModelIndex indexAt(const QPoint& point) const override;
    bool isMoving() const override { return DrawnView::isMoving() || m_bars.isMoving() || m_axis.isMoving(); }

protected:
    void rebuild() override;
    void redraw() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Bars;
    struct Drag {
        QPersistentModelIndex bar;
        double pressedX = 0;
        double startScore = 0;
        std::optional<double> score; ///< once it has moved
    };

    /// What is drawn for a score: an infinite one reaches the end of the axis.
    double onAxis(double score) const { return std::clamp(score, m_lowest, m_highest); }
    /// To a round number, a hundred or so of which span the axis.
    double snapped(double score, int stepsMore = 0) const;
    QRectF lane(const QModelIndex& index) const;
    QRectF bar(const QModelIndex& index) const;
    bool isDragged(const QModelIndex& index) const
    {
        return m_drag && m_drag->score && m_drag->bar.row() == index.row();
    }
    void paintBar(QPainter& painter, const QModelIndex& index) const;

    QCustomPlot* m_plot;
    PositionAnimator m_bars; ///< x is the score, y the row
    PositionAnimator m_axis; ///< x and y are the axis's ends
    double m_lowest = 0;
    double m_highest = 1;
    double m_rankWidth = 0;
    std::optional<Drag> m_drag;
};

} // namespace lab::leaderboard
