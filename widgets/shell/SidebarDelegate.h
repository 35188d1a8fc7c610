#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace lab {

/// Draws the sidebar's headings and panes. A folded group that holds the current pane still shows that one, as a part
/// of its heading's row.
class SidebarDelegate : public QStyledItemDelegate {
public:
    explicit SidebarDelegate(QTreeView& sidebar);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Returns the height of a line. Lines are closer where the sidebar, with all groups open, would have to scroll.
    int lineHeight(bool isHeading) const;
    /// Returns the current pane if `index` is its heading and is folded, or else an invalid index.
    QModelIndex currentPaneFoldedIn(const QModelIndex& index) const;
    void drawHeading(QPainter& painter, const QRectF& line, const QModelIndex& index, QStyle::State state) const;
    void drawPane(QPainter& painter, const QRectF& line, const QModelIndex& index, QStyle::State state) const;

    const QTreeView& m_sidebar;
};

} // namespace lab
