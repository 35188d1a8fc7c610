#pragma once

#include "models/itemmodels/PagedModel.h"
#include "widgets/views/Table.h"

#include <QScrollBar>

namespace lab {

/// Shows a PagedModel, with a scroll bar over the whole collection. The selection is an item, not a row: it follows the
/// item, and is restored when the item is among the loaded rows again.
class PagedTable : public Table {
    Q_OBJECT

public:
    PagedTable(PagedModel& model, const QString& accessibleName, QWidget* parent = nullptr);

    using QAbstractItemView::edit;
    const std::optional<QByteArray>& selectedItem() const { return m_selected; }
    /// Selects an item without scrolling to it.
    void selectItem(const std::optional<QByteArray>& item);
    /// Scrolls to a position, from 0, and selects what is there.
    void goTo(qint64 position);
    /// Returns whether the row that goTo() is to select has yet to arrive.
    bool isSeeking() const { return m_wantedPosition.has_value(); }

signals:
    void selectedItemChanged();

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void updateGeometries() override;
    int widthForColumns() const override { return viewport()->width() - m_bar->sizeHint().width(); }

private:
    /// Returns the index for a position in the collection, which is invalid if that row is not loaded.
    QModelIndex indexOf(qint64 position) const;
    void followModel();
    void followSelection();
    void recordSelection(const std::optional<QByteArray>& item);

    PagedModel& m_model;
    QScrollBar* m_bar;
    std::optional<QByteArray> m_selected;
    std::optional<qint64> m_wantedPosition;
    qint64 m_lastPosition = 0; ///< The position of the current row in the collection.
    int m_column = 0;
    bool m_following = false; ///< True while the model updates, when the view must not ask it to scroll.
    bool m_placing = false;   ///< Guards updateGeometries() against recursion.
};

} // namespace lab
