#pragma once

#include "models/patterns/tags/ForceLayout.h"
#include "models/patterns/tags/GraphModel.h"
#include "widgets/views/CanvasView.h"

namespace lab::tags {

/// Draws the rows of a GraphModel: tags as circles, posts as squares, links as lines. Dragging a post onto a tag
/// links them; dragging a tag, or a post with Shift, moves it. A click or Space puts a tag into the query.
class GraphView : public CanvasView {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    /// Sets whether a clicked tag joins the query under "all", "any" or "none".
    void setClickTerm(Term term) { m_clickTerm = term; }
    void rearrange();
    bool isMoving() const override { return CanvasView::isMoving() || !m_forces.isSettled(); }

protected:
    void rebuild() override;
    QRectF sceneBounds() const override;
    QRectF itemRect(const QModelIndex& index) const override;
    QModelIndex itemAt(QPointF point) const override;
    QModelIndexList reachableItems() const override { return topLevelRows(); }
    void paintScene(QPainter& painter, const QRectF& inSight) override;
    void clickedAt(const QModelIndex& index, QPointF point) override;
    void dragged(const Drag& drag) override;
    void dropped(const Drag& drag) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Advances the force layout by one frame's worth of iterations.
    void settleSome();
    QPointF centreOf(const QModelIndex& node) const { return m_forces.position(node.data(IdentityRole).toByteArray()); }
    QLineF lineOf(const QModelIndex& link) const;
    void paintLink(QPainter& painter, const QModelIndex& link, const Theme& theme) const;
    void paintPost(QPainter& painter, const QModelIndex& post, const Theme& theme) const;
    void paintTag(QPainter& painter, const QModelIndex& tag, const Theme& theme) const;
    void paintLinking(QPainter& painter, const Drag& drag, const Theme& theme) const;

    ForceLayout m_forces;
    QHash<QByteArray, double> m_radii; ///< The drawn radius of each node, by its identity.
    QTimer m_settling;
    bool m_fitting = true; ///< True while a mostly new graph settles, and the view keeps zooming to fit it.
    bool m_hasQuery = false;
    Term m_clickTerm = Term::All;
};

} // namespace lab::tags
