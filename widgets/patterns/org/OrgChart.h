#pragma once

#include "widgets/patterns/org/ChartLayout.h"
#include "widgets/views/CanvasView.h"

namespace lab::org {

/// Draws an OrgModel from the top down. A department or a person can be dragged onto another department. A click on the
/// knob below a department, or Space, folds its subtree.
class OrgChart : public CanvasView {
    Q_OBJECT

public:
    explicit OrgChart(QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    bool isMoving() const override { return CanvasView::isMoving() || m_glide.isMoving(); }
    void toggleCollapsed(const QModelIndex& department);

protected:
    void rebuild() override;
    QRectF sceneBounds() const override { return m_layout.bounds; }
    QRectF itemRect(const QModelIndex& index) const override;
    QModelIndex itemAt(QPointF point) const override;
    QModelIndexList reachableItems() const override;
    void paintScene(QPainter& painter, const QRectF& inSight) override;
    void clickedAt(const QModelIndex& index, QPointF point) override;
    void dropped(const Drag& drag) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Box = ChartLayout::Box;

    void layOut();
    const Box* boxOf(const QModelIndex& index) const;
    /// Returns where the box is at this moment of its animation.
    QRectF rectOf(const Box& box) const
    {
        return m_glide.isMoving() ? QRectF(m_glide.place(box.identity), box.rect.size()) : box.rect;
    }
    QRectF knobOf(const Box& box) const;
    /// Returns the department under a drag, or an invalid index if the dragged item is already in it.
    QModelIndex dropTarget(const Drag& drag) const;
    /// Paints only plain boxes and lines, for a zoom at which no text could be read.
    void paintFromAfar(QPainter& painter, const QRectF& inSight, const Theme& theme) const;
    void paintConnector(QPainter& painter, const Box& box, const Theme& theme) const;
    void paintBox(QPainter& painter, const Box& box, const Theme& theme, bool isTarget) const;
    void paintPeople(QPainter& painter, const Box& box, const Theme& theme) const;
    void paintDrag(QPainter& painter, const Drag& drag, const Theme& theme) const;

    ChartLayout m_layout;
    QHash<QByteArray, size_t> m_boxNumbers; ///< Each box's index in m_layout.boxes, by its identity.
    QSet<QByteArray> m_collapsed;
    PositionAnimator m_glide;
    double m_builtWidth = 0;  ///< The layout's width at the last rebuild().
    bool m_isLaidOut = false; ///< False if a subtree has been folded or unfolded since layOut().
    QFont m_layoutFont;
};

} // namespace lab::org
