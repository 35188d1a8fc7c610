#pragma once

#include "widgets/views/Motion.h"

#include <QAbstractItemView>

namespace lab {

/// The base of views that draw a picture of their model. It has one current item, which is also the selection.
/// A subclass says where items are (visualRect, indexAt), how keys move among them (moveCursor), and paints.
class DrawnView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit DrawnView(const QString& accessibleName, QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    /// Looks through the top-level rows.
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/ = EnsureVisible) override {}

    QSize minimumSizeHint() const override;
    QModelIndex hoveredIndex() const { return m_hovered; }
    /// Whether the picture is still on its way to what the model says.
    virtual bool isMoving() const { return m_rebuilding.isActive(); }

signals:
    /// The item under the mouse; invalid for none.
    void hovered(const QModelIndex& index);
    /// The identity of the row whose editor has opened; nothing once it has gone.
    void editing(const std::optional<QByteArray>& identity);

protected:
    /// Runs once after any number of changes to the model, the size, the theme or the text size.
    virtual void rebuild() {}
    virtual void redraw() { viewport()->update(); }
    void rebuildSoon() { m_rebuilding.start(0); }
    /// Runs a rebuild() that is due now rather than later.
    void rebuildIfDue();

    double flash(const QModelIndex& index) const { return m_flashes.strength(index); }
    /// The row `steps` from the current one, if there is one.
    QModelIndex stepped(int steps) const;
    /// Returns the row that an arrow key leads to, where Right moves on by `across` rows and Down by `down` rows.
    QModelIndex stepped(CursorAction action, int across, int down) const;
    /// Sets by how many rows Right and Down move the cursor, for a view that does not override moveCursor().
    void setArrowSteps(int across, int down) { m_arrowSteps = {across, down}; }
    /// Sets the height of minimumSizeHint(), in pixels at the normal text size.
    void setLeastHeight(double height) { m_leastHeight = height; }
    QModelIndexList topLevelRows() const;
    /// These two are for a view that has switched its vertical scroll bar on. `top` is where its contents start to
    /// show.
    void setContentHeight(int height);
    void scrollIntoSight(const QRect& rect, int top);

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    /// The selection goes with its item, so that a second Delete never takes a neighbour.
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;

    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override { return 0; }
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }

private:
    void setHovered(const QModelIndex& index);

    Flashes m_flashes;
    QTimer m_rebuilding;
    QPersistentModelIndex m_hovered;
    QPoint m_arrowSteps;
    double m_leastHeight = 0;
};

} // namespace lab
